import type { JsonObject } from '../json';
import type { Dialect } from './dialect';
import type { Message, ModelRequest, ToolSpec } from './model';
import type { Target } from './wire';

const BRIDGE: Message = { role: 'assistant', content: 'I have the results.', calls: [] };

/** A request as one provider can take it, still in no API's shape. */
export interface Fitted {
  messages: Message[];
  tools: ToolSpec[];
  toolChoice?: 'auto' | 'none' | 'required' | { name: string };
  output?: JsonObject;
}

export function fitRequest(request: ModelRequest, { dialect = {}, dropped = [] }: Target): Fitted {
  const choice = dropped.includes('tool_choice') ? 'unsupported' : dialect.toolChoice;
  const offer = fitTools(request, choice);
  const takesSchema =
    dialect.noSchema !== 'always' &&
    !(dialect.noSchema === 'withTools' && offer.tools.length > 0) &&
    !dropped.includes('response_format') &&
    !dropped.includes('text.format');

  let { messages } = request;
  if (request.output && !takesSchema) messages = withSchemaInWords(messages, request.output);
  if (dialect.callIds) messages = withIdsLike(dialect.callIds, messages);
  if (dialect.bridgeAfterTool) messages = withBridges(messages);
  if (dialect.mergeSameRole) messages = withRolesMerged(messages);
  return { ...offer, messages, output: takesSchema ? request.output : undefined };
}

/** Where a choice cannot be sent, the list of tools says as much of it as it can. */
function fitTools(
  { tools, settings: { toolChoice: choice } }: ModelRequest,
  support: Dialect['toolChoice'],
): Pick<Fitted, 'tools' | 'toolChoice'> {
  if (choice === undefined || tools.length === 0) return { tools };
  if (choice === 'auto' || choice === 'none' || choice === 'required') {
    if (support !== 'unsupported') return { tools, toolChoice: choice };
    return { tools: choice === 'none' ? [] : tools };
  }
  const chosen = tools.filter(({ name }) => name === choice);
  if (chosen.length === 0) return { tools };
  if (support === undefined) return { tools, toolChoice: { name: choice } };
  return { tools: chosen, toolChoice: support === 'unnamed' ? 'required' : undefined };
}

/** Not in the system message, which is the agent's instructions and nothing else (R2). */
function withSchemaInWords(messages: Message[], schema: JsonObject): Message[] {
  const note = `Give your final reply as JSON alone, fitting this JSON Schema: ${JSON.stringify(schema)}`;
  const latest = messages.findLastIndex(({ role }) => role === 'user');
  return messages.map((message, place) =>
    place === latest ? { ...message, content: `${message.content}\n\n${note}` } : message,
  );
}

/** New ids count up from the start, so that they stay the same as the history grows. */
function withIdsLike(pattern: RegExp, messages: Message[]): Message[] {
  const renamed = new Map<string, string>();
  const fit = (id: string): string => {
    if (pattern.test(id)) return id;
    const fitting = renamed.get(id) ?? `bt${String(renamed.size).padStart(7, '0')}`;
    renamed.set(id, fitting);
    return fitting;
  };
  return messages.map((message) => {
    if (message.role === 'user') return message;
    if (message.role === 'tool') return { ...message, callId: fit(message.callId) };
    return { ...message, calls: message.calls.map((call) => ({ ...call, id: fit(call.id) })) };
  });
}

function withBridges(messages: Message[]): Message[] {
  return messages.flatMap((message, place) =>
    message.role === 'user' && messages[place - 1]?.role === 'tool' ? [BRIDGE, message] : [message],
  );
}

function withRolesMerged(messages: Message[]): Message[] {
  const merged: Message[] = [];
  for (const message of messages) {
    const before = merged.at(-1);
    if (before?.role !== message.role || message.role === 'tool') merged.push(message);
    else {
      const content = `${before.content}\n\n${message.content}`.trimEnd();
      merged[merged.length - 1] = { ...message, content };
    }
  }
  return merged;
}

/** The fields that have a value and that the provider has not refused. */
export function optionalFields(fields: Record<string, unknown>, { dropped }: Target): object {
  return Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => value !== undefined && !dropped?.includes(name),
    ),
  );
}
