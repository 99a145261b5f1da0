import type { NewEvent } from '../log/events';
import { record, type Scope } from './scope';
import { prepareContext } from './summary';

/** What a fork takes over from its original, so that no tool runs twice and nobody is asked twice. */
export interface Carried {
  /** A handoff whose summary is to be written again, with its results and what joined after it. */
  crossing: NewEvent[];
  /** The events of each background call that was still running. */
  late: NewEvent[][];
}

export async function takeOver(scope: Scope, { crossing, late }: Carried): Promise<void> {
  scope.inbox.held = late.map((events) => ({
    kind: 'lateResult',
    join: () => events.forEach((event) => record(scope, event)),
  }));
  const handoff = crossing.find((event) => event.type === 'handoff');
  if (!handoff) return;
  const context = await prepareContext(scope, handoff.from, handoff.to, { kind: 'summary' });
  for (const event of crossing)
    record(scope, event === handoff ? { ...handoff, summary: undefined, ...context } : event);
}
