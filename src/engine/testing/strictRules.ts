// What real providers refuse with a 400. Written from their rules, not from our request builders.

export interface WireCall {
  id: string;
  type: string;
  function: { name: string; arguments: string };
  extra_content?: { google?: { thought_signature?: string } };
}

export interface WireMessage {
  role: string;
  content?: string | null;
  tool_calls?: WireCall[];
  tool_call_id?: string;
  [field: string]: unknown;
}

interface WireTool {
  type: string;
  function: { name: string; description?: string; parameters?: Record<string, unknown> };
}

export interface WireBody {
  model: string;
  messages: WireMessage[];
  tools?: WireTool[];
  tool_choice?: string | { type: string; function: { name: string } };
  [field: string]: unknown;
}

const BODY_FIELDS = [
  'model',
  'messages',
  'stream',
  'stream_options',
  'tools',
  'tool_choice',
  'parallel_tool_calls',
  'temperature',
  'max_tokens',
  'max_completion_tokens',
  'response_format',
  'reasoning_effort',
  'reasoning',
  'thinking',
  'enable_thinking',
];

const REASONING_FIELDS = ['reasoning_content', 'reasoning', 'reasoning_details'];

const MESSAGE_FIELDS = new Map([
  ['system', ['role', 'content']],
  ['user', ['role', 'content']],
  ['assistant', ['role', 'content', 'tool_calls', ...REASONING_FIELDS]],
  ['tool', ['role', 'content', 'tool_call_id']],
]);

const TOOL_NAME = /^[\w-]{1,64}$/;

/** Why a provider would refuse this Chat Completions body, or nothing if none would. */
export function complaintAbout(wireBody: unknown): string | undefined {
  const [first] = complaints(wireBody as WireBody);
  return first;
}

export function* strayFields(value: object, allowed: string[]): Generator<string> {
  for (const [field, content] of Object.entries(value)) {
    if (content !== undefined && !allowed.includes(field)) yield `Unknown field '${field}'.`;
  }
}

function* complaints(body: WireBody): Generator<string> {
  yield* strayFields(body, BODY_FIELDS);
  if (!body.model) yield 'No model was named.';
  if (!Array.isArray(body.messages)) return yield 'The history is not a list.';
  yield* toolComplaints(body);
  for (const [place, message] of body.messages.entries()) {
    for (const complaint of messageComplaints(message, place)) {
      yield `messages[${place}]: ${complaint}`;
    }
  }
  yield* pairingComplaints(body.messages);
  if (!body.messages.some(({ role }) => role === 'user')) yield 'The user has said nothing.';
  if (body.messages.at(-1)?.role === 'assistant') yield 'The history ends with the assistant.';
}

function* toolComplaints({ tools, tool_choice, parallel_tool_calls }: WireBody): Generator<string> {
  if (tools === undefined) {
    // Worded without the fields' names, so that a client cannot hide the fault by dropping them.
    if ((tool_choice ?? parallel_tool_calls) !== undefined) yield 'Tool options need tools.';
    return;
  }
  if (tools.length === 0 || tools.length > 128) yield 'There must be 1 to 128 tools.';
  const names = new Set<string>();
  for (const { type, function: tool } of tools) {
    if (type !== 'function' || !TOOL_NAME.test(tool.name)) yield `Invalid tool '${tool.name}'.`;
    if (names.has(tool.name)) yield `Two tools are named '${tool.name}'.`;
    if (tool.parameters?.type !== 'object') yield `'${tool.name}' must take an object.`;
    names.add(tool.name);
  }
  if (typeof tool_choice === 'object' && !names.has(tool_choice.function.name)) {
    yield `The chosen tool '${tool_choice.function.name}' is not offered.`;
  }
}

function* messageComplaints(message: WireMessage, place: number): Generator<string> {
  const { role, content, tool_calls: calls } = message;
  const allowed = MESSAGE_FIELDS.get(role);
  if (!allowed) return yield `Unknown kind of message '${role}'.`;
  yield* strayFields(message, allowed);
  if (role === 'system' && place > 0) yield 'A system message must come first.';
  if (typeof content !== 'string' && !(calls && content == null)) yield 'Content must be text.';
  if (role !== 'tool' && !calls && !content?.trim()) yield 'The message is empty.';
  if (calls?.length === 0) yield 'The list of calls is empty.';
  for (const { id, type, function: call } of calls ?? []) {
    if (!id || type !== 'function') yield 'A call needs an identifier and a type.';
    if (!TOOL_NAME.test(call.name)) yield `Invalid name '${call.name}' in a call.`;
    if (!isObjectText(call.arguments)) yield `Arguments of '${call.name}' are not a JSON object.`;
  }
}

function* pairingComplaints(messages: WireMessage[]): Generator<string> {
  const seen = new Set<string>();
  const open = new Set<string | undefined>();
  for (const { role, tool_calls, tool_call_id } of messages) {
    if (role === 'tool') {
      if (!open.delete(tool_call_id)) yield `The result '${tool_call_id}' answers no open call.`;
      continue;
    }
    if (open.size > 0) break;
    for (const { id } of tool_calls ?? []) {
      if (seen.has(id)) yield `Two calls share '${id}'.`;
      seen.add(id);
      open.add(id);
    }
  }
  for (const id of open) yield `The call '${id}' has no result.`;
}

function isObjectText(text: string): boolean {
  try {
    return typeof text === 'string' && text.trimStart().startsWith('{') && !!JSON.parse(text);
  } catch {
    return false;
  }
}
