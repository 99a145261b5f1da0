import { stateOf } from '../log/applyEvent';
import { closingEvents } from '../log/closeLog';
import type { EventOf, Log, LogEvent, NewEvent } from '../log/events';
import { stuckTool } from '../log/progress';
import { floorOf } from '../log/state';
import type { Carried } from '../run/carried';

function isTurnEnd(event: LogEvent): boolean {
  return event.type === 'end' && event.thread === undefined;
}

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
    if (event && isTurnEnd(event)) break;
  }
  return undefined;
}

/** Whether the message that is logged or checked at `index` was sent during a run. */
export function isSteeringAt({ events }: Log, index: number): boolean {
  const message = events.find(
    (event, place) => place >= index && (event.type === 'user' || isTurnEnd(event)),
  );
  return message?.type === 'user' && message.steering === true;
}

/** Where a fork leaves its original, which has no turn open. */
export interface Cut {
  log: Log;
  /** How many events lead up to the fork's first request for a reply. */
  count: number;
  /** The request for a summary among them that no longer holds. */
  staleSummary?: number;
}

/** A new log of the events before the cut, and what its run takes over from those after it. */
export function branch(
  { log, count, staleSummary }: Cut,
  mark: EventOf<'fork'>,
): { log: Log; carried: Carried } {
  const copied = staleSummary ?? count;
  const events = log.events.slice(0, copied);
  const hashes = new Set(events.flatMap((event) => (event.type === 'design' ? event.hash : [])));
  const designs = Object.fromEntries(
    Object.entries(log.designs).filter(([hash]) => hashes.has(hash)),
  );
  const lateResult = (call: string): NewEvent[] => lateResultOf(log, call, copied);
  const crossing = log.events.slice(copied, count).flatMap((event) => {
    if (event.thread !== undefined) return [];
    if (event.type === 'background') return lateResult(event.call);
    if (event.type === 'variables') return event.by.kind === 'handoff' ? event : [];
    return ['result', 'handoff', 'user', 'blocked'].includes(event.type) ? event : [];
  });
  const late = [...stateOf(log, count).main.background.keys()].map(lateResult);

  const state = stateOf(log, copied);
  const closing = state.main.open ? closingEvents(state, 'forked', events.at(-1)?.at ?? 0) : [];
  // The main conversation stays open for the calls that the fork will answer.
  const staysOpen = crossing.length + late.length > 0;
  const kept = closing.filter(
    ({ type, thread }) => !staysOpen || thread !== undefined || type === 'reply',
  );
  return { log: { designs, events: [...events, ...kept, mark] }, carried: { crossing, late } };
}

/** A background call's result, after the changes that it made to variables from the event `from` on. */
function lateResultOf({ events }: Log, call: string, from: number): NewEvent[] {
  const end = events.findIndex((event) => event.type === 'background' && event.call === call);
  const result = events[end] as EventOf<'background'>;
  const inside = new Set<string | undefined>([call]);
  const changes = events.slice(0, end).flatMap((event, place) => {
    if (event.type === 'delegation' && inside.has(event.parent)) inside.add(event.thread);
    if (event.type !== 'variables' || place < from) return [];
    const isOwn = place === end - 1 && event.by.kind === 'tool' && event.by.tool === result.tool;
    return isOwn || inside.has(event.thread) ? { ...event, thread: undefined } : [];
  });
  return [...changes, result];
}

/** Cuts a log after one call is answered otherwise, without what Baton made of the old answer. */
export function withResult(log: Log, call: string, content: string): Cut {
  const answers = (event: LogEvent): boolean =>
    (event.type === 'result' || event.type === 'background') && event.call === call;
  const index = log.events.findLastIndex(answers);
  const old = log.events[index] as EventOf<'result' | 'background'>;
  const changed: LogEvent =
    old.type === 'result' ? { ...old, status: 'ok', content } : { ...old, ok: true, content };
  const found = log.events.findIndex(
    (event, place) => place > index && (isRestart(event) || isTurnEnd(event)),
  );
  const next = found < 0 ? log.events.length : found;
  const followed = log.events.slice(index + 1, next).filter((event) => !isRepeatNotice(event));
  const events = [...log.events.slice(0, index), changed, ...followed];
  events.push(...repeatNotices({ ...log, events }));
  return {
    log: { ...log, events: [...events, ...log.events.slice(next)] },
    count: events.length,
    staleSummary: summaryAfter(events, index),
  };
}

function isRepeatNotice(event: LogEvent): boolean {
  return (
    event.type === 'notice' && event.notice.kind === 'repeatedCall' && event.thread === undefined
  );
}

/** The notice that a run would log at the end of this log, if any (R14). */
function repeatNotices(log: Log): LogEvent[] {
  const { main } = stateOf(log);
  const { streaks, withheld } = floorOf(main);
  const tool = stuckTool(streaks);
  if (tool === undefined || withheld === 'tools') return [];
  const agent = main.discussions.at(-1)?.speaker ?? main.holder;
  const at = log.events.at(-1)?.at ?? 0;
  return [{ type: 'notice', at, notice: { kind: 'repeatedCall', agent, tool } }];
}

/** The request for the summary of a handoff, if it was made after the event at `index`. */
function summaryAfter(events: LogEvent[], index: number): number | undefined {
  const crossed = events.findIndex(
    (event, place) => place > index && event.type === 'handoff' && event.thread === undefined,
  );
  const handoff = events[crossed];
  if (handoff?.type !== 'handoff' || handoff.context === undefined) return undefined;
  const asked = events.findLastIndex(
    (event, place) =>
      place < crossed &&
      event.type === 'request' &&
      event.thread === undefined &&
      event.purpose.kind === 'summary' &&
      event.purpose.to === handoff.to,
  );
  return asked > index ? asked : undefined;
}

/** The conversation on this device that a log was last forked from. */
export function originalOf({ events }: Log): string | undefined {
  return events.findLast((event) => event.type === 'fork')?.of;
}
