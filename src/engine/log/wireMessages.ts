import * as z from 'zod/mini';
import type { Read } from '../input/problem';
import { readShape } from '../input/readShape';
import { json } from '../input/shapes';
import { within } from '../input/within';
import { isJsonObject, type Json } from '../json';

const absentOr = <Schema extends z.ZodMiniType>(schema: Schema) => z.optional(z.nullable(schema));

const part = z.object({
  type: z.string(),
  text: absentOr(z.string()),
  refusal: absentOr(z.string()),
  transcript: absentOr(z.string()),
});

const wireCall = z.object({
  id: absentOr(z.string()),
  function: z.object({ name: z.string(), arguments: z.optional(json) }),
});

/** A Chat Completions message, as loosely as programs really log them. */
const wireMessage = z.object({
  role: z.pipe(
    z.string().check(z.toLowerCase()),
    z.enum(['system', 'developer', 'user', 'assistant', 'tool']),
  ),
  content: absentOr(z.union([z.string(), z.array(part)])),
  tool_calls: absentOr(z.array(wireCall)),
  tool_call_id: absentOr(z.string()),
  /** Swarm names the writer in `sender`, and LangGraph in `name`. */
  sender: absentOr(z.string()),
  name: absentOr(z.string()),
});

export type WireMessage = z.output<typeof wireMessage>;

// The Agents SDK keeps calls and results as items of their own. Python's are the Responses API's.

const callId = { call_id: absentOr(z.string()), callId: absentOr(z.string()) };

const callItem = z.object({ ...callId, ...wireCall.shape.function.shape });
const resultItem = z.object({ ...callId, output: z.union([z.string(), z.array(part), part]) });

function readCall(item: Json): Read<WireMessage> {
  const read = readShape(callItem, item);
  if (!read.ok) return read;
  const { call_id, callId, ...call } = read.value;
  return {
    ok: true,
    value: { role: 'assistant', tool_calls: [{ id: call_id ?? callId, function: call }] },
  };
}

function readResult(item: Json): Read<WireMessage> {
  const read = readShape(resultItem, item);
  if (!read.ok) return read;
  const { call_id, callId, output } = read.value;
  const content = typeof output === 'string' ? output : [output].flat();
  return { ok: true, value: { role: 'tool', tool_call_id: call_id ?? callId, content } };
}

const READERS = new Map<string, (item: Json) => Read<WireMessage>>([
  ['message', (item) => readShape(wireMessage, item)],
  ['function_call', readCall],
  ['function_call_output', readResult],
  ['function_call_result', readResult],
]);

export interface History {
  messages: WireMessage[];
  /** The types of item that a conversation has no place for, such as `reasoning`. */
  leftOut: string[];
}

/** Chat Completions messages, or the Agents SDK's items as such messages. */
export function readMessages(raw: Json | undefined): Read<History> {
  const list = readShape(z.array(json).check(z.minLength(1)), raw);
  if (!list.ok) return list;
  const messages: WireMessage[] = [];
  const leftOut = new Set<string>();
  let hasItemCalls = false;
  for (const [index, item] of list.value.entries()) {
    const type = typeOf(item);
    const reader = READERS.get(type);
    if (!reader) {
      leftOut.add(type);
      continue;
    }
    const read = within([index], reader(item));
    if (!read.ok) return read;
    const [last, message] = [messages.at(-1), read.value];
    hasItemCalls = message.role === 'assistant' && (hasItemCalls || reader === readCall);
    if (hasItemCalls && last?.role === 'assistant') addToReply(last, message);
    else messages.push(message);
  }
  return { ok: true, value: { messages, leftOut: [...leftOut] } };
}

function typeOf(item: Json): string {
  return isJsonObject(item) && !item.role && typeof item.type === 'string' ? item.type : 'message';
}

/** One reply's words and calls are separate items, in any order. */
function addToReply(reply: WireMessage, { content, tool_calls }: WireMessage): void {
  for (const call of tool_calls ?? []) (reply.tool_calls ??= []).push(call);
  if (content) reply.content = [reply.content || [], content].flatMap(partsOf);
}

function partsOf(content: NonNullable<WireMessage['content']>): z.output<typeof part>[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}
