import type { LogEvent, NewEvent } from './events';

/** An event with its time and thread, ready for the log. */
export function stamped(event: NewEvent, at: number, thread?: string): LogEvent {
  // After a spread, V8 may give each event a hidden class of its own, and reading a log is then slow.
  return Object.assign({}, event, thread === undefined ? { at } : { at, thread });
}
