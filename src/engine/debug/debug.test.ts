import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkLog } from '../log/checkLog';
import { receivedLog } from '../log/receivedLog';
import { Transcript } from '../log/transcript';
import { anyDice, anySketch, chatByDice } from '../testing/anyRun';
import { designFrom } from '../testing/designs';
import { agents, calls, edges, ScriptedChat, type Answer } from '../testing/scriptedChat';
import { curlCommand } from './curl';
import { forcing, transferCall } from './forcedModel';
import { branch, isSteeringAt, restartPoint, withResult, type Cut } from './fork';
import { forkModelAt } from './forkModel';
import { toOtlp } from './otlp';
import { firstDifference, outlineOf } from './outline';
import { changesBetweenRequests, requestAt } from './requestAt';
import { addToTally, decisionOf, type Tally } from './sampling';
import { Steps } from './steps';

const desk = {
  name: 'Desk',
  variables: { step: 0 },
  agents: [
    { id: 'a', name: 'A', instructions: 'Step {{step}}', tools: ['one', 'two'] },
    ...agents('b', 'c'),
  ],
  handoffs: edges('a>b', 'a>c'),
  tools: [
    { name: 'one', result: 'One.', set: { step: 1 } },
    { name: 'two', result: 'Two.' },
  ],
};

/** Two parallel tools, a handoff and an answer. `later` answers whatever a fork asks. */
async function conversation(...later: Answer[]) {
  let clock = 0;
  const usage = { input: 10, output: 2 };
  const chat = new ScriptedChat(
    desk,
    [calls('one', 'two'), calls('transfer_to_b'), { text: 'Done.', usage }, ...later],
    { now: () => (clock += 10) },
  );
  await chat.send();
  const { log } = chat;
  const requests = log.events.flatMap(({ type }, index) => (type === 'request' ? index : []));
  return { chat, log, requests: requests as [number, number, number] };
}

const MARK = { type: 'fork', at: 0, change: 'none' } as const;

function fork(chat: ScriptedChat, cut: Cut, design = chat.design, steering?: string) {
  const { log, carried } = branch(cut, MARK);
  expect(checkLog(log)).toBeUndefined();
  chat.log = log;
  return chat.start(
    steering
      ? { kind: 'steering', text: steering, design, carried }
      : { kind: 'retry', design, carried },
  );
}

const forkResult = (chat: ScriptedChat, place: number, content: string) =>
  fork(chat, withResult(chat.log, chat.events('result')[place]!.call, content));

const placeOf = (chat: ScriptedChat, type: 'request' | 'user', place: number) =>
  chat.log.events.indexOf(chat.events(type)[place]!);

describe('the timeline', () => {
  it('has a lane for each agent, with parallel tools side by side', async () => {
    const { all, lanes, handoffs } = new Steps((await conversation()).log).catchUp();
    expect([...lanes.keys()]).toEqual(['', 'a', 'b']);
    expect(all.map(({ kind, lane, row }) => `${kind} ${lane} ${row}`)).toEqual([
      'mark  0',
      'call a 0',
      'tool a 0',
      'tool a 1',
      'call a 0',
      'mark b 0',
      'call b 0',
    ]);
    expect(all[2]!.x).toBe(all[3]!.x);
    expect(all[4]).toMatchObject({ transfer: { outcome: 'crossed', to: 'b' } });
    expect(handoffs).toBe(1);
  });
});

describe('what changed since the previous call', () => {
  it('names the instructions, the tools and the messages', async () => {
    const { log, requests } = await conversation();
    expect(
      changesBetweenRequests(requestAt(log, requests[1]), requestAt(log, requests[2])),
    ).toMatchObject({
      instructionsChanged: true,
      toolsRemoved: ['one', 'two', 'transfer_to_b', 'transfer_to_c'],
      messagesAdded: [{ role: 'assistant' }, { role: 'tool' }],
      messagesRemoved: [],
    });
  });
});

describe('a fork', () => {
  it('asks again with the current design and the variables of that moment, and keeps the original', async () => {
    const { chat, log, requests } = await conversation('Other.');
    const before = structuredClone(log);
    const design = designFrom({
      ...desk,
      agents: [{ id: 'a', instructions: 'Now {{step}}' }, ...agents('b', 'c')],
    });
    await fork(chat, { log, count: requests[1] }, design);
    expect(chat.requests.at(-1)).toMatchObject({
      instructions: 'Now 1',
      messages: chat.requests[1]!.messages,
    });
    expect(log).toEqual(before);
    expect(firstDifference(outlineOf(log), outlineOf(chat.log))).toBe(3);
    expect(firstDifference(outlineOf(log), outlineOf(before))).toBeUndefined();
  });

  it('can change a tool’s result without running the others again', async () => {
    const { chat } = await conversation('Other.');
    await forkResult(chat, 0, 'Lost.');
    expect(chat.seen().slice(2).toSorted()).toEqual(['Lost.', expect.stringMatching(/One|Two/)]);
    expect(chat.statuses).toEqual(['ok', 'ok']);
  });

  it('can force another handoff', async () => {
    const { chat, log, requests } = await conversation('From c.');
    chat.world.modelFor = forcing(
      transferCall(chat.design, chat.design.agents[0]!, 'c', {})!,
      chat.world.modelFor,
    );
    await fork(chat, { log, count: requests[1] });
    expect(chat.path).toEqual(['a>c']);
    expect(chat.askedAgents.at(-1)).toBe('c');
  });

  it('has a summary of the old result written again, and asks for no approval twice', async () => {
    const handoffs = [
      {
        from: 'a',
        to: 'b',
        context: { kind: 'summary' as const },
        approve: true,
        set: { step: 2 },
      },
    ];
    const chat = new ScriptedChat({ ...desk, handoffs }, [
      calls('two', 'transfer_to_b'),
      () => (chat.run.steer('Quickly'), 'It said two.'),
      'Done.',
      'It was lost.',
      'Sorry.',
    ]);
    await chat.send();
    await forkResult(chat, 0, 'Lost.');
    expect(chat.seen(-2).join()).toContain('Lost.');
    expect(chat.seen()).toEqual(
      chat.seen(2).map((text) => text.replace('It said two', 'It was lost')),
    );
    expect(chat.seen().join()).toMatch(/It was lost.*Quickly/s);
    expect(chat.events('approval')).toHaveLength(1);
    expect(chat.events('variables')).toMatchObject([{ changes: { step: 2 } }]);
  });

  it('judges anew whether a call has had the same result three times', async () => {
    const thrice = [calls('two'), calls('two'), calls('two')];
    const chat = new ScriptedChat(desk, [...thrice, 'Stuck.', 'Free.', 'Stuck again.']);
    await chat.send();
    await forkResult(chat, 2, 'Other.');
    expect(chat.notices).toEqual([]);
    expect(chat.requests.at(-1)!.toolNames).toContain('two');
    await forkResult(chat, 2, 'Two.');
    expect(chat.notices).toEqual([{ kind: 'repeatedCall', agent: 'a', tool: 'two' }]);
    expect(chat.requests.at(-1)!.toolNames).toEqual([]);
  });

  it('takes the result of a background tool that was still running from the original', async () => {
    const tools = [
      { name: 'one', kind: 'ask' as const, background: true, set: { step: 1 } },
      { name: 'two' },
    ];
    const answers: ((output: { ok: true; content: string }) => void)[] = [];
    const chat = new ScriptedChat({ ...desk, tools }, [
      calls('one'),
      () => (answers[0]!({ ok: true, content: 'Late.' }), 'Wait.'),
      'Done.',
      'Wait.',
      'Done again.',
    ]);
    chat.world.runners = {
      ...chat.world.runners,
      ask: () => new Promise((answer) => answers.push(answer)),
    };
    await chat.send();
    await fork(chat, { log: chat.log, count: placeOf(chat, 'request', 1) });
    expect(chat.requests.slice(3)).toEqual(chat.requests.slice(1, 3));
    expect(chat.requests.at(-1)!.instructions).toBe('Step 1');
    expect(chat.seen().at(-1)).toContain('Late.');
    expect(answers).toHaveLength(1);
  });

  it('steers a discussion on from where it stood', async () => {
    const groups = [{ id: 'g', members: ['a', 'b', 'c'], maxRounds: 3 }];
    const chat = new ScriptedChat({ entry: 'g', agents: agents('a', 'b', 'c'), groups }, () => {
      if (chat.requests.length === 1) chat.run.steer('Briefly');
      return 'Yes.';
    });
    await chat.send();
    const count = placeOf(chat, 'user', 1);
    expect([0, count].map((place) => isSteeringAt(chat.log, place))).toEqual([false, true]);
    await fork(chat, { log: chat.log, count }, chat.design, 'At length');
    expect(chat.askedAgents.slice(3)).toEqual(['b', 'c']);
    expect(chat.events('speaker').map(({ round }) => round)).toEqual([1, 2, 3]);
    expect(chat.events('user')[1]).toMatchObject({ text: 'At length', steering: true });
  });

  it('keeps its model for the rest of the turn, on this device only', async () => {
    const { chat, log, requests } = await conversation('Other.', 'Again.', 'Next.');
    const model = { connection: 'Local', model: 'small' };
    chat.log = branch({ log, count: requests[1] }, { ...MARK, change: 'model', model }).log;
    await chat.retry();
    await fork(chat, { log: chat.log, count: placeOf(chat, 'request', 1) });
    expect(forkModelAt(chat.log)).toEqual(model);
    expect(forkModelAt(chat.log, requests[0])).toBeUndefined();
    expect(forkModelAt(receivedLog(chat.log))).toBeUndefined();
    await chat.send();
    expect(forkModelAt(chat.log)).toBeUndefined();
  });
});

describe('for any conversation', { timeout: 60_000 }, () => {
  const forAny = (check: (chat: ScriptedChat, place: number) => void | Promise<void>) =>
    fc.assert(
      fc.asyncProperty(anySketch, anyDice, fc.nat(), async (sketch, dice, pick) => {
        const { chat, write } = chatByDice(sketch, dice);
        await chat.send(write());
        await chat.send(write());
        await check(chat, pick % chat.log.events.length);
      }),
    );

  const designAt = (chat: ScriptedChat, place: number) =>
    place % 2 ? chat.design : designFrom({ agents: agents('b') });

  it('a fork from any step goes on with valid requests, whatever the design has become', () =>
    forAny(async (chat, place) => {
      const point = restartPoint(chat.log, place);
      if (point === undefined) return;
      await fork(chat, { log: chat.log, count: point }, designAt(chat, place));
    }));

  it('a fork without a change makes the same request', () =>
    forAny((chat, place) => {
      const count = restartPoint(chat.log, place);
      if (count === undefined) return;
      const { log } = branch({ log: chat.log, count }, MARK);
      const again = log.events.push(chat.log.events[count]!) - 1;
      expect(requestAt(log, again)).toEqual(requestAt(chat.log, count));
    }));

  it('forks of forks with another result or steering go on with valid requests', () =>
    forAny(async (chat, place) => {
      for (const pick of [place, place + 1, place + 2]) {
        const { log } = chat;
        const steps = new Steps(log)
          .catchUp()
          .all.filter((step) =>
            step.kind === 'tool'
              ? step.thread === undefined
              : step.kind === 'mark' && step.event.type === 'user' && step.event.steering,
          );
        const step = steps[pick % steps.length];
        const design = designAt(chat, pick === place + 2 ? place : 1);
        if (step?.kind === 'tool') await fork(chat, withResult(log, step.call.id, 'New.'), design);
        else if (step) await fork(chat, { log, count: step.index }, design, 'New.');
      }
    }));

  it('steps in one row never overlap, and all have ended', () =>
    forAny(({ log }) => {
      const ends = new Map<string, number>();
      for (const { lane, row, x, endX } of new Steps(log).catchUp().all) {
        expect(x).toBeGreaterThan(ends.get(`${row} ${lane}`) ?? -1);
        expect(endX).toBeGreaterThan(x);
        ends.set(`${row} ${lane}`, endX!);
      }
    }));

  it('a replay that goes back shows what one that only went forward would', () =>
    forAny(({ log }, place) => {
      const upTo = (transcript: Transcript, count: number) => {
        for (const event of log.events.slice(transcript.length, count)) transcript.add(event);
        return transcript;
      };
      const rewound = upTo(new Transcript(log), Infinity);
      rewound.backToTurnAt(place);
      expect(upTo(rewound, place).turns()).toEqual(upTo(new Transcript(log), place).turns());
    }));
});

it('asking again tallies where each reply leads, the commonest first', () => {
  const design = designFrom(desk);
  const replies = [
    calls('one'),
    calls('one', 'transfer_to_c'),
    calls('transfer_to_b'),
    calls('transfer_to_b'),
    { calls: [] },
  ];
  const tally = replies.reduce<Tally>(
    (sum, reply) =>
      addToTally(
        sum,
        decisionOf(design, 'a', { text: '', calls: [], finish: 'complete', ...reply }),
      ),
    [],
  );
  expect(tally.map(({ kind, subject, count }) => `${kind} ${subject} ${count}`)).toEqual([
    'handoff b 2',
    'call one 1',
    'handoff c 1',
    'answer  1',
  ]);
});

it.skipIf(process.platform === 'win32')(
  'a shell passes the curl command’s body on unchanged',
  () => {
    const body = { content: 'it\'s "$HOME" `id` $(id) \\ \n 退款' };
    const command = `curl() { for last; do :; done; printf %s "$last"; }; ${curlCommand(body, '/chat/completions')}`;
    expect(JSON.parse(execFileSync('sh', ['-c', command], { encoding: 'utf8' }))).toEqual(body);
  },
);

it('OTLP nests calls and tools under their agents, in one trace a turn', async () => {
  let ids = 0;
  const otlp = toOtlp((await conversation()).log, (bytes) =>
    String(++ids).padStart(bytes * 2, '0'),
  );
  type Span = {
    name: string;
    spanId: string;
    parentSpanId?: string;
    traceId: string;
    attributes: object[];
    endTimeUnixNano: string;
  };
  const { spans } = (otlp as { resourceSpans: [{ scopeSpans: [{ spans: Span[] }] }] })
    .resourceSpans[0].scopeSpans[0];
  const nameOf = (id?: string) => spans.find(({ spanId }) => spanId === id)?.name;
  expect(spans.map(({ name, parentSpanId }) => `${nameOf(parentSpanId)} > ${name}`)).toEqual([
    'undefined > invoke_workflow Desk',
    'invoke_workflow Desk > invoke_agent A',
    'invoke_agent A > chat test',
    'invoke_agent A > execute_tool one',
    'invoke_agent A > execute_tool two',
    'invoke_agent A > chat test',
    'invoke_workflow Desk > invoke_agent B',
    'invoke_agent B > chat test',
  ]);
  expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(1);
  expect(spans.at(-1)!.attributes).toContainEqual({
    key: 'gen_ai.usage.input_tokens',
    value: { intValue: '10' },
  });
  expect(spans[0]!.endTimeUnixNano).toBe(spans.at(-1)!.endTimeUnixNano);
});

it('the curl command holds no value from the address’s query', () => {
  expect(curlCommand({}, '/x', 'https://a.test/x?key=SECRET&v=1')).toContain(
    "'https://a.test/x?key=FILL_IN&v=FILL_IN'",
  );
});
