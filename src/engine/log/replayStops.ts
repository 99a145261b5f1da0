import type { LogEvent } from './events';

function isStep(event: LogEvent): boolean {
  if (event.type === 'reply') return event.text !== '';
  if (event.type === 'result') return event.status !== 'transferred';
  return ['user', 'blocked', 'handoff', 'loop', 'discussionEnd'].includes(event.type);
}

/** The numbers of events at which a replay has something new to show, from none to all. */
export function replayStops(events: LogEvent[]): number[] {
  if (events.length === 0) return [0];
  const steps = events.flatMap((event, index) => (isStep(event) ? index + 1 : []));
  // The last step takes along whatever closes the conversation.
  return [0, ...steps.slice(0, -1), events.length];
}
