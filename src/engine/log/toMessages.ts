import { applyEvent } from './applyEvent';
import type { Log } from './events';
import type { Entry } from './history';
import { freshState } from './state';

export type ChatMessage = {
  role: 'user' | 'assistant' | 'tool';
  content: string | null;
  tool_calls?: { id: string; type: 'function'; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
};

/**
 * The main conversation after `count` events as Chat Completions messages: all of it, whatever
 * context rules kept from later agents. It is a valid history, so an unanswered call is left out.
 */
export function messagesOf(log: Log, count: number = log.events.length): ChatMessage[] {
  const state = freshState(log.designs);
  for (const event of log.events.slice(0, count)) {
    applyEvent(state, event.type === 'handoff' ? { ...event, context: undefined } : event);
  }
  return state.main.entries.map(chatMessage);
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
