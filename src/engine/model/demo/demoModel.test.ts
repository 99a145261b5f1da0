import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { DesignFile } from '../../design/schema';
import type { JsonObject } from '../../json';
import { schemaFault } from '../../run/schemaFault';
import { demoChat } from '../../testing/demoChat';
import { anyDesign, anyText, designFrom } from '../../testing/designs';
import { failed } from '../../tools/outcome';
import type { ModelRequest } from '../model';
import { demoModel } from './demoModel';
import { fillSchema } from './fillSchema';

type File = Omit<DesignFile, 'baton'>;

const chat = (file: File) => demoChat(designFrom(file));
const named = (...names: string[]) => names.map((id) => ({ id }));
const withTools = (tools: NonNullable<File['tools']>, agent = {}) =>
  chat({ agents: [{ id: 'a', tools: tools.map(({ name }) => name), ...agent }], tools });

const hello: ModelRequest = {
  instructions: 'You are a cheerful guide to the old town 🙂 and its many bridges.',
  messages: [{ role: 'user', content: 'Hello' }],
  tools: [],
  settings: {},
};

test('streams exactly its reply, in pieces, and reports no usage', async () => {
  const pieces: string[] = [];
  const reply = await demoModel({ pauseMs: 0 }).complete(hello, {
    signal: new AbortController().signal,
    onDelta: ({ text }) => pieces.push(text),
  });
  expect(pieces.length).toBeGreaterThan(5);
  expect(reply).toEqual({ text: pieces.join(''), calls: [], finish: 'complete' });
  expect(reply.text).toContain('I am a cheerful guide');
});

test('stops in mid-reply, and in mid-pause', async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onDelta: () => stop.abort() };
  const waiting = demoModel({ pauseMs: 60_000 }).complete(hello, options);
  const cut = await demoModel({ pauseMs: 0 }).complete(hello, options);
  expect(cut).toEqual({ text: 'Hell', calls: [], finish: 'stopped' });
  expect(await waiting).toEqual({ text: '', calls: [], finish: 'stopped' });
});

test.each([
  ['I have a billing question', 'Billing'],
  ['I was charged twice', 'Billing'],
  ['The app crashes', 'Tech Support'],
  ['我的快递到哪了', '物流'],
  ['Talk to agent B', 'Agent B'],
  ['I want Agent 2', 'Agent 2'],
  ['Let me talk to C.', 'C'],
  ['Good morning', 'Front'],
])('with only names to go by, "%s" ends with %s', async (message, agent) => {
  const agents = named('Front', 'Billing', 'Tech Support', '物流', 'Agent B', 'Agent 2', 'C');
  for (const handoffStyle of ['perTarget', 'single'] as const) {
    const turn = await chat({ agents, handoffs: 'all', handoffStyle })(message);
    expect(turn.agent).toBe(agent);
    expect(turn.all('loop')).toEqual([]);
  }
  const say = chat({ agents, handoffs: 'all' });
  await say('Hello');
  expect((await say(message)).agent).toBe(agent);
});

test('routes by what the instructions say about a target', async () => {
  const instructions = 'Transfer poems to Ann. Transfer recipes to Bob.';
  const say = chat({
    agents: [{ id: 'a', instructions }, ...named('Ann', 'Bob')],
    handoffs: 'all',
  });
  expect((await say('A recipe for soup')).agent).toBe('Bob');
});

test.each(['full', 'text', 'summary'] as const)(
  'agents with one remit ping-pong under the context rule %s, and then answer',
  async (kind) => {
    const turn = await chat({
      agents: ['a', 'b'].map((id) => ({ id, description: 'Taxes', instructions: 'You do taxes.' })),
      handoffs: [
        { from: 'a', to: 'b', context: { kind }, toolName: 'onwards' },
        { from: 'b', to: 'a', context: { kind } },
      ],
    })('My taxes are late');
    expect(turn.all('loop')).toHaveLength(1);
    expect(turn.text).toMatch(/^The handoff did not go through.* I do taxes\./);
  },
);

test('a fallback introduces itself, also late in a conversation', async () => {
  const say = chat({
    fallback: 'c',
    agents: [
      { id: 'a', description: 'Taxes' },
      { id: 'b', description: 'Taxes' },
      { id: 'c', instructions: 'You are the manager.' },
    ],
    handoffs: [
      { from: 'a', to: 'b' },
      { from: 'b', to: 'a' },
    ],
  });
  await say('Hello');
  expect((await say('My taxes are late')).text).toContain('I am the manager.');
});

test('calls the tools that the message names, side by side and once each', async () => {
  const say = withTools([
    { name: 'cancel_order' },
    { name: 'track_order', result: { status: 'shipped' } },
    { name: 'getWeather', result: 'It is sunny.' },
  ]);
  const turn = await say('Where is my order, and how is the weather?');
  expect(turn.all('reply')[0]?.calls).toHaveLength(2);
  expect(turn.calls).toEqual(['track_order', 'getWeather']);
  expect(turn.text).toContain('status: shipped. It is sunny.');
  expect((await say('Cancel my order')).calls).toEqual(['cancel_order']);
  expect((await say('用中文回答')).text).toContain('我已经执行了“cancel order”');
});

test('reports a failure, and the late result of a background tool', async () => {
  const say = withTools([
    { name: 'stock', kind: 'script', code: 'function run() { throw new Error("Closed") }' },
    { name: 'audit', result: 'All is well.', background: true },
  ]);
  expect((await say('Any stock?')).text).toMatch(/could not use “stock”.*Closed/);
  expect((await say('Start the audit')).text).toContain('All is well.');
});

test.each([
  ['none', 'weather', []],
  ['required', 'hello', ['clock']],
  ['weather', 'clock', ['weather', 'clock']],
])('with toolChoice %s, "%s" calls %j', async (toolChoice, message, calls) => {
  const say = withTools([{ name: 'clock' }, { name: 'weather' }], { settings: { toolChoice } });
  expect((await say(message)).calls).toEqual(calls);
});

test('an output schema gives JSON that fits it', async () => {
  const output: JsonObject = {
    $defs: { mood: { enum: ['happy', 'angry'] } },
    properties: {
      mood: { $ref: '#/$defs/mood' },
      score: { type: 'integer', minimum: 3 },
      tags: { type: 'array', minItems: 2, items: { type: ['string', 'null'] } },
      note: { anyOf: [{ type: 'string', maxLength: 5 }, { type: 'null' }] },
    },
    required: ['mood', 'score', 'tags', 'note'],
  };
  const value = JSON.parse((await withTools([], { output })('I am angry')).text!) as JsonObject;
  expect(value.mood).toBe('angry');
  expect(schemaFault(output, value)).toBeUndefined();
});

test.each<[string, JsonObject]>([
  ['Add 2 and 3.5', { a: 2, b: 3.5 }],
  ['Take -4 from 10', { a: -4, b: 10 }],
  ['Weather in New York tomorrow?', { city: 'New York', date: 'tomorrow' }],
  ['北京天气怎么样', { city: '北京' }],
  ['明天上海天气怎么样', { city: '上海' }],
  ['weather in paris', { city: 'paris' }],
  [
    'Send 2 copies of order A-17 to ada@example.com',
    { order_id: 'A-17', email: 'ada@example.com' },
  ],
  ['This is urgent', { urgent: true, query: 'This is urgent' }],
])('"%s" gives the arguments %j', (text, args) => {
  const fields = Object.entries(args).map(([name, value]) => [name, { type: typeof value }]);
  const schema = { properties: Object.fromEntries(fields) as JsonObject };
  expect(fillSchema(schema, { said: [text], text })).toEqual(args);
});

test('summarises what was asked and found', async () => {
  const say = chat({
    agents: [{ id: 'a', tools: ['stock'] }, { id: 'Shipping' }],
    tools: [{ name: 'stock', result: 'Four are left.' }],
    handoffs: [{ from: 'a', to: 'Shipping', context: { kind: 'summary' } }],
  });
  await say('Any stock?');
  expect((await say('Then on to shipping')).all('handoff')[0]?.summary).toBe(
    '- The user said: Any stock?\n- The user said: Then on to shipping\n- A tool found: Four are left.',
  );
});

test.each([
  ['Block messages that mention a password.', 'My passwords are lost', 'blocked'],
  ['Block messages that mention a password.', 'This message is fine', 'answered'],
  ['Block anything not about cooking.', 'Solve my homework', 'blocked'],
  ['Block anything not about cooking.', 'How do I cook rice?', 'answered'],
])('under "%s", "%s" is %s', async (prompt, message, end) => {
  const say = chat({ agents: named('a'), guardrails: [{ kind: 'model', prompt }] });
  expect((await say(message)).end).toBe(end);
});

test('a coordinator calls on everyone once, itself and a nested group too', async () => {
  const selector = { kind: 'model' } as const;
  const say = chat({
    entry: 'all',
    agents: named('Ann', 'Bob', 'Cy', 'Di', 'Ed'),
    groups: [
      { id: 'all', members: ['Ann', 'Bob', 'pair', 'Ed'], selector, coordinator: 'Ann' },
      { id: 'pair', members: ['Cy', 'Di'], maxRounds: 2 },
    ],
  });
  expect((await say('Begin with Bob')).speakers).toEqual(['Bob', 'Ann', 'Cy', 'Di', 'Ed']);
});

test.each([
  ['Reply "ship it" once you are happy.', 'ship it'],
  ['If the draft is good, end with DONE.', 'DONE'],
  ['满意时请回复“通过”。', '通过'],
])('a member who is told %s gets there', async (instructions, text) => {
  const turn = await chat({
    entry: 'g',
    agents: [{ id: 'critic', instructions }, { id: 'writer' }],
    groups: [{ id: 'g', members: ['critic', 'writer'], stop: [{ kind: 'keyword', text }] }],
  })('A slogan');
  expect(turn.speakers).toEqual(['critic', 'writer', 'critic']);
});

test('any design and any message give a turn that ends, and the same one twice', async () => {
  await fc.assert(
    fc.asyncProperty(anyDesign, anyText, async (design, text) => {
      const message = `${text} ${design.agents.at(-1)!.name} lookup`;
      const turn = () => demoChat(design, { script: async () => failed('No script.') })(message);
      const [one, other] = [await turn(), await turn()];
      expect(one.end).not.toBe('failed');
      expect(one.all('reply')).toEqual(other.all('reply'));
    }),
    { numRuns: 60 },
  );
});
