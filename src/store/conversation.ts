import { create } from 'zustand';
import type { Log } from '../engine/log/events';
import { advanceTrace, EMPTY_TRACE, type Trace } from '../engine/log/trace';
import type { Store } from './store';

interface Conversation {
  /** Appended to in place. Another conversation is another object. */
  log: Log;
  /** How many of the log's events the views below reflect. */
  length: number;
  trace: Trace;
  running: boolean;
}

export const useConversation: Store<Conversation> = create((): Conversation => ({
  log: { designs: {}, events: [] },
  length: 0,
  trace: EMPTY_TRACE,
  running: false,
}));

/** Stops any run and shows another conversation. A run that was cut off in it is closed. */
export function showConversation(log: Log): void {
  const trace = log.events.reduce(advanceTrace, EMPTY_TRACE);
  useConversation.setState({ log, length: log.events.length, trace, running: false });
}

export function newChat(): void {
  showConversation({ designs: {}, events: [] });
}
