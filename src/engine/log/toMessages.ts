import { validToolName } from '../design/toolName';
import { applyEvent } from './applyEvent';
import type { Log } from './events';
import type { Entry } from './history';
import { freshState } from './state';

export type ChatMessage = {
  role: 'user' | 'assistant' | 'tool';
  content: string | null;
  tool_calls?: { id: string; type: 'function'; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
  name?: string;
};

/**
 * The main conversation after `count` events as Chat Completions messages: all of it, whatever
 * context rules kept from later agents. It is a valid history, so an unanswered call is left out.
 */
export function messagesOf(log: Log, count: number = log.events.length): ChatMessage[] {
  return writtenEntries(log, count).map(({ entry }) => chatMessage(entry));
}

/** The whole conversation, with each reply's writer in `name`, in the form that the API allows. */
export function namedMessagesOf(log: Log): ChatMessage[] {
  return writtenEntries(log, log.events.length).map(({ entry, writer }) => ({
    ...chatMessage(entry),
    ...(entry.role === 'assistant' && writer !== undefined && { name: validToolName(writer) }),
  }));
}

function writtenEntries(log: Log, count: number): { entry: Entry; writer?: string }[] {
  const state = freshState(log.designs);
  const written: { entry: Entry; writer?: string }[] = [];
  let writer: string | undefined;
  for (const event of log.events.slice(0, count)) {
    if (event.type === 'request' && event.thread === undefined && event.purpose.kind === 'reply')
      writer = event.agent;
    applyEvent(state, event.type === 'handoff' ? { ...event, context: undefined } : event);
    for (const entry of state.main.entries.slice(written.length)) written.push({ entry, writer });
  }
  return written;
}

function chatMessage(entry: Entry): ChatMessage {
  const { role, content } = entry;
  if (entry.role === 'tool') return { role, content, tool_call_id: entry.callId };
  if (entry.role === 'user' || entry.calls.length === 0) return { role, content };
  const tool_calls = entry.calls.map(({ id, ...call }) => ({
    id,
    type: 'function' as const,
    function: call,
  }));
  return { role, content: content || null, tool_calls };
}
