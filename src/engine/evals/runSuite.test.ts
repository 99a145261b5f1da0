import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { examples } from '../../examples/gallery';
import { checkLog } from '../log/checkLog';
import { demoModel } from '../model/demo/demoModel';
import type { World } from '../run/scope';
import { benchRun, said } from '../testing/benchRun';
import {
  agents,
  calls,
  edges,
  ScriptedChat,
  type Answer,
  type Sketch,
} from '../testing/scriptedChat';
import { caseFromConversation } from './fromConversation';
import { statusOf } from './results';
import { logOfCase } from './runCase';
import { AT_A_TIME, ERRORS_TO_HALT } from './runSuite';
import { summaryOf } from './statistics';
import type { Expectation, TestCase } from './testCase';

const [a, b, c] = agents('a', 'b', 'c');
const DESK = {
  agents: [{ ...a!, tools: ['look', 'weather', 'pay'] }, b!, c!],
  handoffs: edges('a>b', 'a>c', 'b>a'),
  tools: [
    { name: 'look', result: 'Found' },
    { name: 'weather', kind: 'http', url: 'https://example.com/?city={{city}}' },
    { name: 'pay', approve: true, result: 'Paid' },
  ],
} satisfies Sketch;
const toB = calls('transfer_to_b');
const weather = calls(['weather', { city: 'Oslo' }]);
const down: Answer = { failure: { kind: 'badRequest', detail: 'No.' } };

async function tried(
  testCase: Partial<TestCase>,
  replies: Answer[],
  sketch: Partial<Sketch> = {},
  liveTools = false,
) {
  const cases = [{ ...said('Hi'), ...testCase }];
  const { run, chat } = await benchRun({ ...DESK, ...sketch, cases }, replies, { liveTools });
  const { attempts, events } = run.results[0]!;
  if (events) expect(checkLog(logOfCase(run.design, run.design.cases[0]!, events))).toBeUndefined();
  const attempt = attempts[0]!;
  return { ...attempt, kinds: attempt.causes.map(({ kind }) => kind), chat };
}

describe('T1', () => {
  test('a case runs one turn from its history, its agent and its variables', async () => {
    const tool_calls = [{ id: 'x', function: { name: 'look', arguments: '{}' } }];
    const { verdict, chat } = await tried(
      {
        agent: 'b',
        variables: { who: 'Ada' },
        messages: [
          { role: 'user', content: 'Hi' },
          { role: 'assistant', content: null, tool_calls },
          { role: 'tool', tool_call_id: 'x', content: 'Found' },
        ],
        expect: { path: ['b'], neverCalls: ['look'], firstCall: null },
      },
      ['Here.'],
      { resume: 'entry', agents: [a!, { ...b!, instructions: 'Help {{who}}.' }, c!] },
    );
    expect(verdict).toBe('passed');
    expect(chat.requests[0]!.instructions).toBe('Help Ada.');
    expect(chat.seen()).toEqual(['Hi', '', 'Found']);
  });

  test('a stand-in answers for its tool, which the model sees unchanged', async () => {
    const live = await tried({}, [weather, 'Sorry.'], {}, true);
    const { verdict, chat } = await tried({ toolResults: { weather: { sky: 'grey' } } }, [
      weather,
      'Grey.',
    ]);
    expect([live.verdict, live.chat.seen().at(-1)]).toEqual(['passed', 'Error: No server.']);
    expect([verdict, chat.seen().at(-1)]).toEqual(['passed', '{"sky":"grey"}']);
    expect(chat.requests[0]!.tools).toEqual(live.chat.requests[0]!.tools);
  });

  test('a live tool without a stand-in fails the case', async () => {
    const { causes } = await tried({}, [weather, 'Sorry.']);
    expect(causes).toEqual([{ kind: 'noStandIn', tool: 'weather' }]);
  });

  test.each([
    [[], 'b'],
    [['pay'], 'b'],
    [['b'], 'a'],
    [['B'], 'a'],
    [['transfer_to_b'], 'a'],
  ])('denying %j leaves the conversation with %s', async (deny, actual) => {
    const handoffs = [{ from: 'a', to: 'b', approve: true }];
    const attempt = await tried({ deny }, [calls('pay'), toB, 'Done.'], { handoffs });
    expect(attempt.actual).toBe(actual);
    expect(attempt.chat.seen(1).at(-1) === 'Paid').toBe(deny[0] !== 'pay');
  });

  test('each of two edges to one target can be denied by its name', async () => {
    const handoffs = ['one', 'two'].map((toolName) => ({
      from: 'a',
      to: 'b',
      toolName,
      approve: true,
    }));
    expect((await tried({ deny: ['two'] }, [calls('two'), 'No.'], { handoffs })).actual).toBe('a');
  });

  test('a misspelt `expect` does not make a case that always passes', async () => {
    const { causes } = await tried(
      { expect: {}, expected: { agent: 'b' } } as Partial<TestCase>,
      [],
    );
    expect(causes).toEqual([{ kind: 'unknownKey', key: 'expected' }]);
  });

  test('nor does an expectation outside `expect`', async () => {
    const outside = { expect: { agent: 'a' }, neverCalls: ['pay'] };
    expect((await tried(outside, [])).causes).toEqual([{ kind: 'unknownKey', key: 'neverCalls' }]);
  });

  test.each<[Partial<TestCase>, string]>([
    [{ expect: { neverCalls: ['Pay'] } }, 'pay'],
    [{ expect: { neverCalls: ['wether'] } }, 'weather'],
    [{ expect: { neverCalls: ['B'] } }, 'transfer_to_b'],
    [{ expect: { neverCalls: ['transfer_to_B'] } }, 'transfer_to_b'],
    [{ deny: ['PAY'] }, 'pay'],
    [{ toolResults: { looks: 'Lost' } }, 'look'],
  ])('a slip in a name fails: %j', async (testCase, meant) => {
    expect((await tried(testCase, [])).causes).toMatchObject([{ kind: 'misspelt', meant }]);
  });

  test('a case may forbid what the design does not have', async () => {
    const neverCalls = ['transfer_to_c', 'transfer_to_z', 'erase'];
    const testCase = { expect: { neverCalls }, deny: ['B', 'c'] };
    const { verdict } = await tried(testCase, ['Hi.'], { handoffs: edges('a>b') });
    expect(verdict).toBe('passed');
  });

  test.each([
    ['set_address', 'get_address'],
    ['unlock_account', 'lock_account'],
    ['transfer_to_tier_3', 'Tier 1'],
    ['transfer_to_agent_c', 'Agent B'],
  ])('%s is no slip for %s', async (forbidden, name) => {
    const sketch = name.includes(' ')
      ? { agents: [DESK.agents[0]!, { ...b!, name }, c!] }
      : { tools: [...DESK.tools, { name }] };
    const { causes } = await tried({ expect: { neverCalls: [forbidden] } }, ['Hi.'], sketch);
    expect(causes).toEqual([]);
  });

  test('of two edges to one target, the one that was called counts', async () => {
    const testCase = { expect: { calls: ['transfer_to_b_2'], neverCalls: ['transfer_to_b'] } };
    const replies = [calls('transfer_to_b_2'), 'Hi.'];
    expect((await tried(testCase, replies, { handoffs: edges('a>b', 'a>b') })).kinds).toEqual([]);
  });

  test('a case that cannot run fails without a model call', async () => {
    expect((await tried({ messages: [] }, [])).kinds).toEqual(['noMessages']);
    expect((await tried({ expect: { agent: 'gone' } }, [])).kinds).toEqual(['noSuchAgent']);
    expect((await tried({ expect: { agnet: 'b' } as Expectation }, [])).kinds).toEqual([
      'unknownKey',
    ]);
  });
});

describe('T2', () => {
  test.each<[Expectation, string[]]>([
    [
      {
        agent: 'b',
        path: ['a', 'b'],
        firstCall: 'look',
        calls: ['transfer_to_b', 'look'],
        neverCalls: ['pay'],
        contains: 'one',
      },
      [],
    ],
    [{ agent: 'c' }, ['agent']],
    [{ path: ['b'] }, ['path']],
    [{ agent: 'b', firstCall: null }, ['firstCall']],
    [{ calls: ['pay'], neverCalls: ['look'] }, ['notCalled', 'called']],
    [{ contains: 'DONE' }, ['contains']],
  ])('%j', async (wanted, kinds) => {
    expect((await tried({ expect: wanted }, [calls('look'), toB, 'Done.'])).kinds).toEqual(kinds);
  });

  test.each<[string | null, Answer, string[]]>([
    ['transfer_to_b', toB, []],
    ['weather', weather, []],
    [null, 'Hello.', []],
    [null, toB, ['firstCall']],
    ['nope', calls('nope'), ['unknownTool']],
    ['transfer_to_b', calls('transfer_to_b', 'transfer_to_c'), ['severalHandoffs']],
  ])('firstCall %s alone takes one model call and no tool', async (firstCall, reply, kinds) => {
    const attempt = await tried({ expect: { firstCall } }, [reply]);
    expect([attempt.kinds, attempt.spent.calls]).toEqual([kinds, 1]);
  });

  test('an edge keeps its name under the single handoff tool', async () => {
    const replies = [calls(['handoff', { target: 'B' }])];
    const attempt = await tried({ expect: { firstCall: 'transfer_to_b' } }, replies, {
      handoffStyle: 'single',
    });
    expect(attempt).toMatchObject({ verdict: 'passed', expected: 'b', actual: 'b' });
  });

  test.each(['g', 'c'])('the last reply of a group counts for %s', async (agent) => {
    const sketch = { entry: 'g', groups: [{ id: 'g', members: ['b', 'c'], maxRounds: 2 }] };
    const attempt = await tried({ expect: { agent } }, ['One.', 'Two.'], sketch);
    expect(attempt).toMatchObject({ verdict: 'passed', actual: agent });
  });

  test('a guardrail that blocks the message is named', async () => {
    const guardrails = [{ kind: 'keywords' as const, words: ['hi'] }];
    expect((await tried({ expect: { agent: 'a' } }, [], { guardrails })).kinds).toEqual([
      'agent',
      'blocked',
    ]);
  });

  test.each<['input' | 'output', Expectation, Answer[], string[]]>([
    ['input', {}, [], ['blocked']],
    ['input', { firstCall: null }, [], ['blocked']],
    ['input', { neverCalls: ['pay'] }, [], []],
    ['output', { agent: 'a' }, ['Hi.'], ['agent', 'blocked']],
    ['output', { firstCall: null }, ['Hi.'], ['blocked']],
    ['output', { agent: 'a' }, [toB, 'Hi.'], ['agent', 'blocked']],
    ['output', { agent: 'b' }, [toB, 'Hi.'], ['agent', 'blocked']],
    ['output', { path: ['a', 'b'], firstCall: 'transfer_to_b' }, [toB, 'Hi.'], []],
  ])('blocked %s is no reply: %j', async (on, wanted, replies, kinds) => {
    const guardrails = [{ on, kind: 'keywords' as const, words: ['hi'] }];
    expect((await tried({ expect: wanted }, replies, { guardrails })).kinds).toEqual(kinds);
  });
});

describe('T3', () => {
  const gates = {
    handoffs: [{ from: 'a', to: 'b', requires: ['known'] }],
    tools: [...DESK.tools.slice(1), { name: 'look', requires: ['known'] }],
  };
  test.each(['transfer_to_b', 'look'])('%s behind a closed gate was not offered', async (name) => {
    const causes = [{ kind: 'notOffered', tool: name }];
    const alone = { expect: { firstCall: name } };
    expect((await tried({}, [calls(name), 'No.'], gates)).causes).toEqual(causes);
    expect((await tried(alone, [calls(name)], gates)).causes).toEqual(causes);
    const open = await tried({ ...alone, variables: { known: true } }, [calls(name)], gates);
    expect(open.verdict).toBe('passed');
  });

  test('a member of a group has no handoff to call', async () => {
    const sketch = { entry: 'g', groups: [{ id: 'g', members: ['a'], maxRounds: 1 }] };
    expect((await tried({}, [toB, 'Fine.'], sketch)).kinds).toEqual(['notOffered']);
  });

  test('a script’s transfer beside another is a choice among handoffs', async () => {
    const code = 'function run() { return { result: "", handoff: "c" } }';
    const tools = [...DESK.tools.slice(1), { name: 'look', kind: 'script' as const, code }];
    const { kinds } = await tried({}, [calls('look', 'transfer_to_b'), 'Hi.'], { tools });
    expect(kinds).toEqual(['severalHandoffs']);
  });

  const look = calls('look');
  test.each<[string[], string, Answer[], Partial<Sketch>]>([
    [['unknownTool', 'fallback'], 'c', [calls('transfer_to_x'), 'Hi.'], { fallback: 'c' }],
    [['loop'], 'a', [toB, calls('transfer_to_a'), toB, 'Hi.'], {}],
    [['repeatedCall'], 'a', [look, look, look, 'Hi.'], {}],
    [['turnLimit'], 'a', [look, 'Hi.'], { maxTurns: 2 }],
    [['unknownTool'], 'a', [calls('nope'), 'Hi.'], {}],
    [['severalHandoffs'], 'b', [calls('transfer_to_b', 'transfer_to_c'), 'Hi.'], {}],
  ])('%j is no pass, though %s answers as expected', async (kinds, agent, replies, sketch) => {
    const attempt = await tried({ expect: { agent } }, replies, sketch);
    expect(attempt).toMatchObject({ verdict: 'failed', kinds, actual: agent });
  });

  test('a provider’s error is no pass, even where the turn survives it', async () => {
    expect((await tried({ expect: { firstCall: null } }, [down])).verdict).toBe('error');
    const handoffs = [{ from: 'a', to: 'b', context: { kind: 'summary' as const } }];
    expect((await tried({}, [toB, down, 'Hi.'], { handoffs })).verdict).toBe('error');
  });
});

describe('a suite', () => {
  const many = (count: number) => ({
    ...DESK,
    cases: Array.from({ length: count }, (_, n) => said(`${n}`, { contains: `<${n}>` })),
  });
  const tick = () => new Promise<void>((resolve) => setTimeout(resolve));

  test('keeps each case apart, in whatever order replies come', async () => {
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), async (scheduler) => {
        const running = benchRun(
          many(9),
          ({ messages }) =>
            scheduler.schedule(
              Promise.resolve(`<${messages.map(({ content }) => content).join()}>`),
            ),
          { repeats: 2 },
        );
        const { run } = await scheduler.waitFor(running);
        expect(summaryOf(run).attempts).toEqual({ passed: 18, failed: 0, error: 0 });
      }),
      { numRuns: 10 },
    );
  });

  test('narrows to what a rate limit allows, and loses no case', async () => {
    let [underWay, most, refused] = [0, 0, 0];
    const { run } = await benchRun(
      many(60),
      async ({ messages }) => {
        most = Math.max(most, ++underWay);
        const isOver = underWay > 2;
        await tick();
        underWay--;
        if (isOver) refused++;
        return isOver
          ? { failure: { kind: 'throttled', detail: '' } }
          : `<${messages[0]!.content}>`;
      },
      { world: { sleep: tick } },
    );
    expect([most, summaryOf(run).cases.passed]).toEqual([AT_A_TIME, 60]);
    expect(refused).toBeLessThan(15);
  });

  test('halts when the provider answers nothing', async () => {
    const { run, chat } = await benchRun(many(200), () => down);
    expect(run.state).toBe('halted');
    expect(chat.requests.length).toBeLessThan(ERRORS_TO_HALT + AT_A_TIME);
    expect(summaryOf(run).cases).toMatchObject({ passed: 0, notRun: 200 - chat.requests.length });
  });

  test('a flaky case keeps the conversation that failed', async () => {
    const { run } = await benchRun(many(1), ['<0>', 'Wrong.', '<0>'], { repeats: 3 });
    expect(statusOf(run.results[0]!, 3)).toBe('flaky');
    expect(run.results[0]!.events).toContainEqual(expect.objectContaining({ text: 'Wrong.' }));
  });

  test.each(examples)(
    '$id passes on the demo, but for a loop that is its point',
    async ({ id, design }) => {
      const world: Partial<World> = { modelFor: () => demoModel({ pauseMs: 0 }) };
      const { run } = await benchRun(design, [], { world });
      const causes = run.results.flatMap(({ attempts }) =>
        attempts[0]!.causes.map(({ kind }) => kind),
      );
      expect(causes).toEqual(id === 'ping-pong' ? ['loop'] : []);
    },
  );
});

test('a turn saved from a conversation passes when the model does the same again', async () => {
  const second = [calls('transfer_to_a'), weather, calls('pay'), 'Grey.'];
  const chat = new ScriptedChat(DESK, [toB, 'Hello.', ...second], { approve: async () => false });
  chat.world.runners.http = async () => ({ ok: true, content: 'Grey' });
  await chat.send('One');
  const firstTurn = chat.log.events.length;
  await chat.send('Two');

  const saved = chat.log.events.map((_, index) => caseFromConversation(chat.log, index));
  expect(saved.slice(0, firstTurn)).toEqual(Array(firstTurn).fill(said('One', { agent: 'b' })));
  expect(saved[firstTurn]).toEqual(saved.at(-1));
  expect(saved.at(-1)).toMatchObject({
    agent: 'b',
    toolResults: { weather: 'Grey' },
    deny: ['pay'],
    expect: { agent: 'a', calls: ['weather', 'pay'] },
  });
  const again = await tried(saved.at(-1)!, second);
  expect([again.verdict, again.chat.seen()]).toEqual(['passed', chat.seen()]);
});

test('a turn saved from a loop fails until the loop is fixed, whoever answers then', async () => {
  const loop = [calls('look'), toB, calls('transfer_to_a'), toB, 'Mine, then.'];
  const chat = new ScriptedChat(DESK, loop);
  await chat.send('One');
  const saved = caseFromConversation(chat.log, 0)!;
  const verdicts = [];
  for (const answers of [loop, ['Mine.'], [toB, 'Mine.']])
    verdicts.push((await tried(saved, answers)).verdict);
  expect(verdicts).toEqual(['failed', 'passed', 'passed']);
});
