import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkLog } from '../log/checkLog';
import { Transcript } from '../log/transcript';
import { anyDice, anySketch, chatByDice } from '../testing/anyRun';
import { designFrom } from '../testing/designs';
import { agents, calls, edges, ScriptedChat, type Answer } from '../testing/scriptedChat';
import { curlCommand } from './curl';
import { forcing, transferCall } from './forcedModel';
import { branch, restartPoint, withResult } from './fork';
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
    chat.log = branch(log, requests[1], 'none', 'original', 0);
    await chat.start({ kind: 'retry', design });
    expect(chat.requests.at(-1)).toMatchObject({
      instructions: 'Now 1',
      messages: chat.requests[1]!.messages,
    });
    expect(log).toEqual(before);
    expect(firstDifference(outlineOf(log), outlineOf(chat.log))).toBe(3);
    expect(firstDifference(outlineOf(log), outlineOf(before))).toBeUndefined();
  });

  it('can change a tool’s result without running the others again', async () => {
    const { chat, log } = await conversation('Other.');
    const changed = withResult(log, chat.events('result')[0]!.call, 'Lost.');
    chat.log = branch(changed.log, changed.count, 'result', undefined, 0);
    await chat.retry();
    expect(chat.seen().slice(2).toSorted()).toEqual(['Lost.', expect.stringMatching(/One|Two/)]);
    expect(chat.statuses).toEqual(['ok', 'ok']);
  });

  it('can force another handoff', async () => {
    const { chat, log, requests } = await conversation('From c.');
    chat.log = branch(log, requests[1], 'handoff', undefined, 0);
    chat.world.modelFor = forcing(
      transferCall(chat.design, chat.design.agents[0]!, 'c', {})!,
      chat.world.modelFor,
    );
    await chat.retry();
    expect(chat.path).toEqual(['a>c']);
    expect(chat.askedAgents.at(-1)).toBe('c');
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

  it('a fork from any step goes on with valid requests, whatever the design has become', () =>
    forAny(async (chat, place) => {
      const point = restartPoint(chat.log, place);
      if (point === undefined) return;
      chat.log = branch(chat.log, point, 'none', undefined, 0);
      expect(checkLog(chat.log)).toBeUndefined();
      await chat.start({
        kind: 'retry',
        design: place % 2 ? chat.design : designFrom({ agents: agents('b') }),
      });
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
