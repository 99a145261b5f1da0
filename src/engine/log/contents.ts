import stringify from 'safe-stable-stringify';
import type { Design } from '../design/schema';
import type { Log, LogEvent } from './events';

const KINDS = {
  messages: (event) => event.type === 'user' || (event.type === 'reply' && event.text !== ''),
  results: (event) => event.type === 'result',
  variables: (event) => event.type === 'variables',
  reasoning: (event) => event.type === 'reply' && Boolean(event.reasoning),
  summaries: (event) => 'summary' in event && event.summary !== undefined,
  errors: (event) => event.type === 'retry' || (event.type === 'reply' && Boolean(event.failure)),
  models: (event) => event.type === 'request',
} satisfies Record<string, (event: LogEvent) => boolean>;

export type Content = keyof typeof KINDS | 'designs';

/** What a conversation tells its reader beyond the design, so that the sender can be told first. */
export function contentsOf(log: Log, design: Design): [kind: Content, count: number][] {
  const present = stringify(design);
  const earlier = Object.values(log.designs).filter((version) => stringify(version) !== present);
  const counts = Object.entries(KINDS).map(([kind, isOfKind]): [Content, number] => [
    kind as Content,
    log.events.filter(isOfKind).length,
  ]);
  return counts.toSpliced(-1, 0, ['designs', earlier.length]).filter(([, count]) => count > 0);
}
