import { applyEvent, stateOf } from './applyEvent';
import type { EventOf, Log } from './events';
import { viewOf, without, type Entry } from './history';
import { threadOf } from './state';

export interface HandoffSnapshot {
  /** The history that the receiver starts with. */
  received: Entry[];
  /** What the sender could see and the receiver does not get whole. */
  leftBehind: Entry[];
}

export function handoffSnapshot(log: Log, index: number): HandoffSnapshot {
  const event = log.events[index] as EventOf<'handoff'>;
  const state = stateOf(log, index);
  const thread = threadOf(state, event.thread);
  const before = viewOf(thread.entries, event.from);
  applyEvent(state, event);
  const received = viewOf(thread.entries, event.to);
  if ((event.context?.kind ?? 'full') === 'full') return { received, leftBehind: [] };
  return { received, leftBehind: without(before, received) };
}

export function charactersIn(entries: Entry[]): number {
  return entries.reduce((sum, entry) => {
    const calls = entry.role === 'assistant' ? entry.calls : [];
    return calls.reduce(
      (inner, call) => inner + call.name.length + call.arguments.length,
      sum + entry.content.length,
    );
  }, 0);
}
