import { closeLog } from '../log/closeLog';
import type { EventOf, Log, LogEvent } from '../log/events';

type Change = EventOf<'fork'>['change'];

/** Whether an event is a call that a run can start again from: no batch is open before it. */
function isRestart(event: LogEvent): boolean {
  if (event.type !== 'request' || event.thread !== undefined) return false;
  return event.purpose.kind === 'reply' || event.purpose.kind === 'selection';
}

/**
 * Where a fork from the call at `index` starts. A summary, a check or a call inside an agent tool
 * belongs to a reply in the main conversation, so that is what is asked again.
 */
export function restartPoint({ events }: Log, index: number): number | undefined {
  for (let place = index; place >= 0; place--) {
    const event = events[place];
    if (event && isRestart(event)) return place;
    if (event?.type === 'end' && event.thread === undefined) break;
  }
  return undefined;
}

/** A new log of the first `count` events. `of` names the original on this device. */
export function branch(
  log: Log,
  count: number,
  change: Change,
  of: string | undefined,
  at: number,
): Log {
  const events = log.events.slice(0, count);
  const hashes = new Set(events.flatMap((event) => (event.type === 'design' ? event.hash : [])));
  const designs = Object.fromEntries(
    Object.entries(log.designs).filter(([hash]) => hashes.has(hash)),
  );
  const forked = { designs, events };
  closeLog(forked, 'forked');
  forked.events.push({ type: 'fork', at, change, of });
  return forked;
}

/** The log with one call answered otherwise, and how many events lead up to the next request. */
export function withResult(log: Log, call: string, content: string): { log: Log; count: number } {
  const answers = (event: LogEvent): boolean =>
    (event.type === 'result' || event.type === 'background') && event.call === call;
  const index = log.events.findLastIndex(answers);
  const old = log.events[index] as EventOf<'result' | 'background'>;
  const changed: LogEvent =
    old.type === 'result' ? { ...old, status: 'ok', content } : { ...old, ok: true, content };
  const events = log.events.with(index, changed);
  const next = events.findIndex(
    (event, place) =>
      place > index && (isRestart(event) || (event.type === 'end' && event.thread === undefined)),
  );
  return { log: { ...log, events }, count: next < 0 ? events.length : next };
}

/** The conversation on this device that a log was last forked from. */
export function originalOf({ events }: Log): string | undefined {
  return events.findLast((event) => event.type === 'fork')?.of;
}
