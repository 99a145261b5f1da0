import fc from 'fast-check';
import { readExample } from '../../examples/readExample';
import type { Design, DesignFile } from '../design/schema';
import type { Json, JsonObject } from '../json';

/** Fills in the defaults of a design that a test wrote by hand. */
export function designFrom(file: Omit<DesignFile, 'baton'>): Design {
  return readExample({ baton: 1, ...file });
}

const AWKWARD = [
  'constructor',
  '张飞',
  '"\\',
  '{{x}}',
  '</script>',
  '😀',
  '\ud83d',
  'a\r\nb',
  '%&#=',
];

/** Any text, with plenty of the kinds that break encoders and look-ups. */
export const anyText = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string(),
  fc.string({ unit: 'binary', maxLength: 8 }),
);

const filled = anyText.filter((text) => /\S/.test(text));
const key = anyText.filter((text) => text !== '__proto__');
const count = fc.integer({ min: 1, max: 50 });
// JSON has no negative zero.
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 3 });
const fields = (value: fc.Arbitrary<Json>): fc.Arbitrary<JsonObject> =>
  fc.dictionary(key, value, { maxKeys: 3, noNullPrototype: true });

const scalar: fc.Arbitrary<Json> = fc.oneof(anyText, number, fc.boolean(), fc.constant(null));
const json: fc.Arbitrary<Json> = fc.oneof(scalar, few(scalar), fields(scalar));
const jsonObject = fields(json);

type Shape = Record<string, fc.Arbitrary<unknown>>;

/** The `required` fields, any of the `optional` ones, and sometimes a key that Baton does not know. */
function object(required: Shape, optional: Shape = {}): fc.Arbitrary<object> {
  return fc.record(
    { ...required, ...optional, 'x-unknown': json },
    { requiredKeys: Object.keys(required) as never[], noNullPrototype: true },
  );
}

const kind = (name: string, rest: Shape = {}) => object({ kind: fc.constant(name), ...rest });
const position = object({ x: number, y: number });
const context = fc.oneof(kind('full'), kind('last', { count }), kind('text'), kind('summary'));

function tool(name: string, helper: string) {
  const shared = {
    description: anyText,
    parameters: jsonObject,
    set: jsonObject,
    sensitive: fc.boolean(),
    approve: fc.boolean(),
    requires: few(anyText),
    background: fc.boolean(),
    source: object({ language: anyText, text: anyText }),
  };
  const ofKind = (kindName: string, rest: Shape = {}) =>
    object({ name: fc.constant(name), kind: fc.constant(kindName), ...rest }, shared);
  return fc.oneof(
    ofKind('fixed', { result: json }),
    ofKind('script', { code: anyText }),
    ofKind('ask'),
    ofKind('http', { method: fc.constantFrom('GET', 'POST'), url: anyText, auth: anyText }),
    ofKind('mcp', { server: anyText, tool: anyText }),
    ofKind('agent', { agent: fc.constant(helper), context }),
  );
}

function agent(id: string, tools: string[]) {
  return object(
    { id: fc.constant(id) },
    {
      name: anyText.map((name) => `${name} ${id.length}:${id}`),
      description: anyText,
      instructions: anyText,
      tools: fc.subarray(tools),
      connection: anyText,
      model: anyText,
      settings: object({}, { maxTokens: count, reasoning: filled, toolChoice: filled }),
      output: jsonObject,
      position,
    },
  );
}

function group(id: string, agents: string[]) {
  const anAgent = fc.constantFrom(...agents);
  const selector = fc.oneof(kind('roundRobin'), kind('model'), kind('script', { code: anyText }));
  const stop = fc.oneof(kind('keyword', { text: anyText }), kind('script', { code: anyText }));
  return object(
    { id: fc.constant(id), members: fc.subarray(agents) },
    { selector, coordinator: anAgent, maxRounds: count, stop: few(stop), then: anAgent, position },
  );
}

function handoff(agents: string[], holders: string[]) {
  return object(
    { from: fc.constantFrom(...agents), to: fc.constantFrom(...holders) },
    {
      when: anyText,
      toolName: anyText,
      set: jsonObject,
      input: jsonObject,
      context,
      requires: few(anyText),
      approve: fc.boolean(),
      maxRepeats: count,
    },
  );
}

const guardrail = fc.oneof(
  kind('keywords', { words: few(anyText), message: anyText }),
  kind('script', { code: anyText, on: fc.constant('output') }),
  kind('model', { prompt: anyText }),
);

const testCase = object(
  { messages: few(object({ role: fc.constantFrom('user', 'assistant'), content: anyText })) },
  { name: anyText, variables: jsonObject, expect: object({}, { contains: anyText }) },
);

function file(agents: [string, ...string[]], groups: string[], tools: string[]) {
  const holders = [...agents, ...groups];
  // Agent tools call the first agent, which has no tools, so that nothing is inside itself.
  const [helper] = agents;
  return object(
    {
      agents: fc.tuple(...agents.map((id) => agent(id, id === helper ? [] : tools))),
      groups: fc.tuple(...groups.map((id) => group(id, agents))),
      tools: fc.tuple(...tools.map((name) => tool(name, helper))),
    },
    {
      name: anyText,
      entry: fc.constantFrom(...holders),
      fallback: fc.constantFrom(...agents),
      variables: jsonObject,
      maxTurns: count,
      resume: fc.constantFrom('last', 'entry'),
      handoffStyle: fc.constantFrom('perTarget', 'single'),
      handoffs: fc.oneof(fc.constant('all'), fc.array(handoff(agents, holders), { maxLength: 8 })),
      guardrails: few(guardrail),
      cases: few(testCase),
    },
  );
}

/** Any sound design of a few agents, using every part of the format. */
export const anyDesign: fc.Arbitrary<Design> = fc
  .tuple(
    fc.uniqueArray(filled, { minLength: 1, maxLength: 6 }),
    fc.nat(2),
    fc.subarray(['lookup', 'constructor', 'a-b_1']),
  )
  .chain(([ids, groupCount, tools]) => {
    const agentCount = Math.max(1, ids.length - groupCount);
    return file(ids.slice(0, agentCount) as [string], ids.slice(agentCount), tools);
  })
  .map((raw) => designFrom(raw as DesignFile));
