import type { Log } from './events';

/** Whether the turn in which the first `count` events end got past the check of its message. */
export function hasTurnBegun({ events }: Log, count: number): boolean {
  const latest = events.findLast((event, place) => {
    if (place >= count || event.thread !== undefined) return false;
    if (event.type === 'request') return event.purpose.kind !== 'guardrail';
    return event.type === 'user' || event.type === 'end';
  });
  return latest !== undefined && latest.type !== 'end';
}
