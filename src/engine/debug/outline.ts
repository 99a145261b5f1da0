import { nameOf } from '../design/graph';
import type { Design } from '../design/schema';
import type { Log, LogEvent } from '../log/events';

/** One thing that was said or done in the main conversation, without times or ids. */
export type Line =
  | { kind: 'user'; text: string }
  | { kind: 'reply'; speaker: string; text: string; isSimulated: boolean }
  | { kind: 'tool'; tool: string; args: string; text: string }
  | { kind: 'handoff'; from: string; to: string }
  | { kind: 'loop'; cycle: string[] }
  | { kind: 'blocked' }
  | { kind: 'failure'; text: string };

/** A conversation as it is read, compared and exported. Blocked text is left out. */
export function outlineOf(log: Log): Line[] {
  const requests = new Map<number, Extract<LogEvent, { type: 'request' }>>();
  const calls = new Map<string, { tool: string; args: string }>();
  let design: Design | undefined;
  const name = (id: string): string => (design ? nameOf(design, id) : id);

  return log.events.flatMap((event): Line | Line[] => {
    if (event.thread !== undefined) return [];
    switch (event.type) {
      case 'design':
        design = log.designs[event.hash];
        return [];
      case 'request':
        requests.set(event.request, event);
        return [];
      case 'user':
        return { kind: 'user', text: event.text };
      case 'reply': {
        const request = requests.get(event.request);
        if (request?.purpose.kind !== 'reply') return [];
        if (event.failure)
          return { kind: 'failure', text: event.failure.detail || event.failure.kind };
        for (const call of event.calls)
          calls.set(call.id, { tool: call.name, args: call.arguments });
        const isSimulated = request.model.api === 'demo';
        return event.text === ''
          ? []
          : { kind: 'reply', speaker: name(request.agent), text: event.text, isSimulated };
      }
      case 'result':
      case 'background': {
        const call = calls.get(event.call);
        const isTransfer = event.type === 'result' && event.status === 'transferred';
        return call && !isTransfer ? { kind: 'tool', ...call, text: event.content } : [];
      }
      case 'handoff':
        return { kind: 'handoff', from: name(event.from), to: name(event.to) };
      case 'loop':
        return { kind: 'loop', cycle: event.cycle.map(name) };
      case 'blocked':
        return { kind: 'blocked' };
      default:
        return [];
    }
  });
}

/** The place of the first line that differs, or nothing if the two are the same. */
export function firstDifference(one: Line[], other: Line[]): number | undefined {
  const longer = one.length >= other.length ? one : other;
  const place = longer.findIndex(
    (_, index) => JSON.stringify(one[index]) !== JSON.stringify(other[index]),
  );
  return place < 0 ? undefined : place;
}
