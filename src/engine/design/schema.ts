import * as z from 'zod/mini';
import {
  filledText,
  json,
  jsonObject,
  openObject,
  optionalFlag,
  optionalText,
  positiveInteger,
} from '../input/shapes';
import { MAX_AGENTS, MAX_HANDOFFS } from '../limits';

export const FORMAT_VERSION = 1;
export const DEFAULT_MAX_REPEATS = 1;

const id = filledText;
const names = z.array(z.string());
const textOrEmpty = z._default(z.string(), '');
const position = z.optional(openObject({ x: z.number(), y: z.number() }));

function listOf<Item extends z.ZodMiniType>(item: Item) {
  return z._default(z.array(item), () => []);
}

const settings = openObject({
  temperature: z.optional(z.number().check(z.minimum(0))),
  maxTokens: z.optional(positiveInteger),
  parallelToolCalls: optionalFlag,
  reasoning: z.optional(filledText),
  /** `auto`, `required`, `none` or a tool's name. */
  toolChoice: z.optional(filledText),
});

const agent = openObject({
  id,
  name: z.optional(filledText),
  description: textOrEmpty,
  instructions: textOrEmpty,
  tools: listOf(z.string()),
  connection: optionalText,
  model: optionalText,
  settings: z.optional(settings),
  output: z.optional(jsonObject),
  position,
});

export const contextRule = z.discriminatedUnion('kind', [
  openObject({ kind: z.literal('full') }),
  openObject({ kind: z.literal('last'), count: z.int().check(z.minimum(0)) }),
  openObject({ kind: z.literal('text') }),
  openObject({ kind: z.literal('summary') }),
]);

const handoff = openObject({
  from: id,
  to: id,
  when: optionalText,
  toolName: optionalText,
  toolDescription: optionalText,
  set: z.optional(jsonObject),
  code: optionalText,
  input: z.optional(jsonObject),
  context: z.optional(contextRule),
  requires: z.optional(names),
  approve: optionalFlag,
  maxRepeats: z.optional(positiveInteger),
});

const anyTool = {
  name: z.string().check(z.regex(/^[\w-]{1,64}$/, 'toolName')),
  description: textOrEmpty,
  parameters: z.optional(jsonObject),
  set: z.optional(jsonObject),
  sensitive: optionalFlag,
  approve: optionalFlag,
  requires: z.optional(names),
  background: optionalFlag,
  source: z.optional(openObject({ language: z.string(), text: z.string() })),
};

const tool = z.discriminatedUnion('kind', [
  openObject({
    ...anyTool,
    kind: z._default(z.literal('fixed'), 'fixed'),
    result: z.optional(json),
  }),
  openObject({ ...anyTool, kind: z.literal('script'), code: textOrEmpty }),
  openObject({ ...anyTool, kind: z.literal('ask') }),
  openObject({
    ...anyTool,
    kind: z.literal('http'),
    method: z._default(z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']), 'GET'),
    url: textOrEmpty,
    auth: optionalText,
  }),
  openObject({
    ...anyTool,
    kind: z.literal('mcp'),
    server: textOrEmpty,
    tool: optionalText,
    auth: optionalText,
  }),
  openObject({ ...anyTool, kind: z.literal('agent'), agent: id, context: z.optional(contextRule) }),
]);

const selector = z.discriminatedUnion('kind', [
  openObject({ kind: z.literal('roundRobin') }),
  openObject({ kind: z.literal('order'), order: listOf(id) }),
  openObject({ kind: z.literal('model') }),
  openObject({ kind: z.literal('script'), code: textOrEmpty }),
]);

const stopRule = z.discriminatedUnion('kind', [
  openObject({ kind: z.literal('keyword'), text: textOrEmpty }),
  openObject({ kind: z.literal('script'), code: textOrEmpty }),
]);

const group = openObject({
  id,
  name: z.optional(filledText),
  description: textOrEmpty,
  members: listOf(id),
  selector: z._default(selector, () => ({ kind: 'roundRobin' as const })),
  coordinator: z.optional(id),
  maxRounds: z._default(positiveInteger, 10),
  stop: listOf(stopRule),
  then: z.optional(id),
  position,
});

const anyGuardrail = {
  on: z._default(z.enum(['input', 'output']), 'input'),
  message: optionalText,
  agents: z.optional(z.array(id)),
};

const guardrail = z.discriminatedUnion('kind', [
  openObject({ ...anyGuardrail, kind: z.literal('keywords'), words: listOf(z.string()) }),
  openObject({ ...anyGuardrail, kind: z.literal('script'), code: textOrEmpty }),
  openObject({ ...anyGuardrail, kind: z.literal('model'), prompt: textOrEmpty }),
]);

/** In the Chat Completions shape, so that production histories can be pasted in. */
const caseMessage = openObject({
  role: z.enum(['user', 'assistant', 'tool']),
  content: z.optional(z.nullable(z.string())),
  tool_calls: z.optional(
    z.array(
      openObject({
        id: z.string(),
        type: z.optional(z.literal('function')),
        function: openObject({ name: z.string(), arguments: z._default(z.string(), '{}') }),
      }),
    ),
  ),
  tool_call_id: optionalText,
});

const testCase = openObject({
  name: optionalText,
  agent: z.optional(id),
  messages: listOf(caseMessage),
  variables: z.optional(jsonObject),
  toolResults: z.optional(jsonObject),
  deny: z.optional(names),
  /** A model wrote this case, and no person has accepted it yet. */
  modelLabelled: optionalFlag,
  expect: z._default(
    openObject({
      agent: optionalText,
      path: z.optional(names),
      firstCall: z.optional(z.nullable(z.string())),
      calls: z.optional(names),
      neverCalls: z.optional(names),
      contains: optionalText,
    }),
    () => ({}),
  ),
});

export const designFile = openObject({
  $schema: optionalText,
  baton: z.literal(FORMAT_VERSION),
  name: z._default(z.string(), ''),
  entry: z.optional(id),
  fallback: z.optional(id),
  variables: z._default(jsonObject, () => ({})),
  maxTurns: z._default(positiveInteger, 20),
  resume: z._default(z.enum(['last', 'entry']), 'last'),
  handoffStyle: z._default(z.enum(['perTarget', 'single']), 'perTarget'),
  agents: z.array(agent).check(z.minLength(1), z.maxLength(MAX_AGENTS)),
  handoffs: z._default(
    z.union([z.literal('all'), z.array(handoff).check(z.maxLength(MAX_HANDOFFS))]),
    () => [],
  ),
  tools: listOf(tool),
  groups: z._default(z.array(group).check(z.maxLength(MAX_AGENTS)), () => []),
  guardrails: listOf(guardrail),
  cases: listOf(testCase),
});

/** What a person may write. */
export type DesignFile = z.input<typeof designFile>;

export type Agent = z.output<typeof agent> & { name: string };
export type Group = z.output<typeof group> & { name: string };
/** Whoever can hold the conversation. */
export type Holder = Agent | Group;
export type Settings = z.output<typeof settings>;
export type Handoff = z.output<typeof handoff>;
export type ContextRule = z.output<typeof contextRule>;
export type Tool = z.output<typeof tool>;
export type ToolOfKind<Kind extends Tool['kind']> = Extract<Tool, { kind: Kind }>;
export type Guardrail = z.output<typeof guardrail>;

/** A file with its defaults filled in and its references checked. Never mutated. */
export type Design = Omit<z.output<typeof designFile>, 'entry' | 'agents' | 'groups'> & {
  entry: string;
  agents: Agent[];
  groups: Group[];
};
