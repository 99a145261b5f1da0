import type { EventOf, Log } from '../log/events';

export type ForkModel = NonNullable<EventOf<'fork'>['model']>;

/** The model that a fork chose for the turn in which the first `count` events end, if one did. */
export function forkModelAt({ events }: Log, count: number = events.length): ForkModel | undefined {
  const latest = events.findLast(
    (event, place) =>
      place < count &&
      (event.type === 'user' ? !event.steering : event.type === 'fork' && event.model),
  );
  return latest?.type === 'fork' ? latest.model : undefined;
}
