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

const callItem = z.pipe(
  z.object({ ...callId, ...wireCall.shape.function.shape }),
  z.transform(({ call_id, callId, ...call }): WireMessage => ({
    role: 'assistant',
    tool_calls: [{ id: call_id ?? callId, function: call }],
  })),
);

const resultItem = z.pipe(
  z.object({ ...callId, output: z.union([z.string(), z.array(part), part]) }),
  z.transform(({ call_id, callId, output }): WireMessage => ({
    role: 'tool',
    tool_call_id: call_id ?? callId,
    content: typeof output === 'string' ? output : [output].flat(),
  })),
);

const ITEMS = new Map<string, z.ZodMiniType<WireMessage>>([
  ['message', wireMessage],
  ['function_call', callItem],
  ['function_call_output', resultItem],
  ['function_call_result', resultItem],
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
    const shape = ITEMS.get(type);
    if (!shape) {
      leftOut.add(type);
      continue;
    }
    const read = within([index], readShape(shape, item));
    if (!read.ok) return read;
    const [last, message] = [messages.at(-1), read.value];
    hasItemCalls = message.role === 'assistant' && (hasItemCalls || shape === callItem);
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
