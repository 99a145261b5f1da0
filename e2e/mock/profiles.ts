// Each provider's strictness and stream, from its documents and from reports of what it refuses.
// Nothing here is read from the presets, which these profiles are there to check.

import type { PresetId } from '../../src/engine/model/presets';
import type { WireBody, WireCall, WireMessage } from '../../src/engine/testing/strictRules';
import { halves, type StreamStyle } from './chatStream';
import type { Turn } from './script';

/** Returns a complaint. `issued` is every reply that this server has given. */
type Rule = (body: WireBody, issued: Turn[]) => string | false | undefined;

export interface Profile extends StreamStyle {
  /** The only API that it takes tools and reasoning on. Without this, it serves both. */
  api?: 'chat' | 'responses';
  /** A header that browsers must send. */
  header?: string;
  callId?: (reply: number, place: number, name: string) => string;
  rules?: Rule[];
}

const callsIn = ({ messages }: WireBody): WireCall[] =>
  messages.flatMap((message) => message.tool_calls ?? []);

const callers = ({ messages }: WireBody): WireMessage[] =>
  messages.filter((message) => message.tool_calls);

const ownTurn = (message: WireMessage, issued: Turn[]): Turn | undefined =>
  issued.find(({ calls }) => calls[0]?.id === message.tool_calls?.[0]?.id);

function refusesFields(...fields: string[]): Rule {
  return (body) => {
    const field = fields.find((name) => name in body);
    return field && `Extra inputs are not permitted: '${field}'`;
  };
}

/** Of the fields that carry reasoning in a history, it knows only these. */
function knowsOnly(...known: string[]): Rule {
  return (body) => {
    const parts = [...body.messages, ...callsIn(body)];
    const field = ['reasoning_content', 'reasoning', 'reasoning_details', 'extra_content'].find(
      (name) => !known.includes(name) && parts.some((part) => name in part),
    );
    return field && `'messages': property '${field}' is unsupported`;
  };
}

function idsLike(pattern: RegExp, must: string): Rule {
  return (body) => {
    const call = callsIn(body).find(({ id }) => !pattern.test(id));
    return call && `Tool call id was ${call.id} but must ${must}.`;
  };
}

function needsReasoning(isEnough: (text: unknown) => boolean): Rule {
  return (body, issued) =>
    callers(body).some((message) => {
      const own = ownTurn(message, issued)?.reasoning;
      return own ? message.reasoning_content !== own : !isEnough(message.reasoning_content);
    }) && 'The `reasoning_content` in the thinking mode must be passed back to the API.';
}

const needsSignatures: Rule = (body, issued) => {
  for (const message of callers(body)) {
    const signature = message.tool_calls?.[0]?.extra_content?.google?.thought_signature;
    if (!signature) return 'Function call is missing a thought_signature in functionCall parts.';
    const right = ownTurn(message, issued)?.seal ?? 'skip_thought_signature_validator';
    if (signature !== right) return 'Corrupted thought signature.';
  }
  return undefined;
};

const needsDetails: Rule = (body, issued) =>
  callers(body).some((message) => {
    const own = ownTurn(message, issued);
    const right = own?.reasoning && [
      { type: 'reasoning.text', text: own.reasoning, signature: own.seal },
    ];
    return JSON.stringify(message.reasoning_details) !== JSON.stringify(right);
  }) && 'Invalid `signature` in `thinking` block';

const noUserAfterTool: Rule = ({ messages }) =>
  messages.some(({ role }, place) => role === 'user' && messages[place - 1]?.role === 'tool') &&
  "Unexpected role 'user' after role 'tool'";

const noForcing: Rule = ({ tool_choice = 'auto' }) =>
  tool_choice !== 'auto' && 'tool_choice: only "auto" is supported here';

const noNamedChoice: Rule = ({ tool_choice }) =>
  typeof tool_choice === 'object' && "Invalid tool_choice type: 'object'.";

const noSchemaWithTools: Rule = ({ tools, response_format }) =>
  Boolean(tools && response_format) && 'json mode cannot be combined with tool calling';

const wholeCall = ({ id, name, arguments: args }: Turn['calls'][number]) => ({
  id,
  function: { name, arguments: args },
});

const asReasoning = (text: string) => halves(text).map((reasoning) => ({ reasoning }));

const RESPONSES: Profile = { api: 'responses' };

const QWEN: Profile = {
  api: 'chat',
  rules: [knowsOnly('reasoning_content'), refusesFields('response_format')],
  callDeltas: ({ id, name, arguments: args }, index) => [
    { index, id, type: 'function', function: { name, arguments: '' } },
    ...halves(args).map((piece) => ({ index, id: '', function: { name: '', arguments: piece } })),
    { index, id: '', function: { arguments: null } },
  ],
};

export const PROFILES: Record<PresetId, Profile> = {
  custom: {},
  openai: RESPONSES,
  azure: RESPONSES,
  xai: RESPONSES,
  anthropic: {
    api: 'chat',
    header: 'anthropic-dangerous-direct-browser-access',
    rules: [
      knowsOnly(),
      noForcing,
      refusesFields('temperature'),
      idsLike(/^[\w-]+$/, 'match the pattern'),
    ],
    reasoningDeltas: () => [],
  },
  gemini: {
    api: 'chat',
    rules: [knowsOnly('extra_content'), needsSignatures, noSchemaWithTools],
    reasoningDeltas: () => [],
    callDeltas: (call, index, { seal }) => [
      wholeCall(call),
      ...(index === 0 ? [{ extra_content: { google: { thought_signature: seal } } }] : []),
    ],
    finishAfterCalls: 'stop',
  },
  openrouter: {
    api: 'chat',
    rules: [knowsOnly('reasoning_details'), needsDetails],
    reasoningDeltas: (whole, { seal }) => [
      ...halves(whole).map((text) => ({
        reasoning: text,
        reasoning_details: [{ type: 'reasoning.text', text }],
      })),
      { reasoning_details: [{ type: 'reasoning.text', signature: seal }] },
    ],
  },
  deepseek: {
    api: 'chat',
    rules: [
      knowsOnly('reasoning_content'),
      needsReasoning((text) => typeof text === 'string'),
      noForcing,
      refusesFields('response_format'),
    ],
  },
  qwen: QWEN,
  qwenBeijing: QWEN,
  kimi: {
    api: 'chat',
    callId: (reply, place, name) => `functions.${name}:${reply}${place}`,
    rules: [
      knowsOnly('reasoning_content'),
      needsReasoning(Boolean),
      noForcing,
      refusesFields('temperature'),
    ],
  },
  glm: {
    api: 'chat',
    rules: [knowsOnly('reasoning_content'), noForcing, refusesFields('response_format')],
    callDeltas: (call, index) => [{ index, ...wholeCall(call) }],
  },
  groq: { api: 'chat', rules: [knowsOnly(), noSchemaWithTools], reasoningDeltas: asReasoning },
  mistral: {
    api: 'chat',
    callId: (reply, place) => `M${reply}x${place}`.padEnd(9, 'm'),
    rules: [
      knowsOnly(),
      idsLike(/^[A-Za-z0-9]{9}$/, 'be a-z, A-Z, 0-9, with a length of 9'),
      noUserAfterTool,
      refusesFields('max_completion_tokens'),
    ],
    reasoningDeltas: (whole) =>
      halves(whole).map((text) => ({
        content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }],
      })),
  },
  ollama: {
    api: 'chat',
    rules: [knowsOnly('reasoning'), refusesFields('tool_choice'), noSchemaWithTools],
    reasoningDeltas: asReasoning,
    callDeltas: (call) => [{ index: 0, ...wholeCall(call) }],
  },
  lmStudio: {
    api: 'chat',
    rules: [knowsOnly(), noNamedChoice, noSchemaWithTools],
    reasoningDeltas: (text) =>
      ['<th', `ink>${text}</th`, 'ink>\n\n'].map((content) => ({ content })),
  },
  llamaCpp: {
    api: 'chat',
    rules: [knowsOnly('reasoning_content'), noNamedChoice, noSchemaWithTools],
  },
  vllm: {
    api: 'chat',
    rules: [knowsOnly('reasoning'), noSchemaWithTools],
    reasoningDeltas: asReasoning,
    callDeltas: ({ id, name, arguments: args }, index) => [
      { index: index * 2, id, type: 'function', function: { name } },
      { index: index * 2 + 1, function: { arguments: args } },
    ],
  },
};
