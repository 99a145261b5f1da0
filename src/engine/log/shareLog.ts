import { writeDesign } from '../design/writeDesign';
import type { EventOf, Log, LogEvent } from './events';
import { LOG_VERSION, type LogFile } from './logFile';

type Reach<Value> = 'share' | 'omit' | ((value: Value) => Value);

type ReachOfFields<Event> = {
  [Field in Exclude<keyof Event, 'type' | 'at' | 'thread'>]: Reach<Event[Field]>;
};

/** What may leave the device. A new event or field does not compile until it is listed here. */
const REACH: { [Type in LogEvent['type']]: ReachOfFields<EventOf<Type>> } = {
  design: { hash: 'share' },
  holder: { holder: 'share' },
  user: { text: 'share', steering: 'share' },
  // A check that failed may quote the text in its error.
  blocked: { on: 'share', guardrail: 'share', text: () => '', error: (error) => error && '…' },
  request: {
    request: 'share',
    agent: 'share',
    purpose: (purpose) => (purpose.kind === 'guardrail' ? { ...purpose, text: '' } : purpose),
    model: ({ issuer: _issuer, ...identity }) => identity,
    baton: 'share',
  },
  retry: { request: 'share', attempt: 'share', waitMs: 'share', detail: 'share' },
  reply: {
    request: 'share',
    text: 'share',
    reasoning: 'share',
    calls: 'share',
    finish: 'share',
    failure: 'share',
    usage: 'share',
    replay: 'omit',
    droppedFields: 'share',
    adjustments: 'share',
    firstTokenAt: 'share',
  },
  delegation: {
    parent: 'share',
    from: 'share',
    holder: 'share',
    input: 'share',
    context: 'share',
    summary: 'share',
  },
  approval: { subject: 'share', granted: 'share', askedAt: 'share' },
  variables: { changes: 'share', by: 'share' },
  result: { call: 'share', status: 'share', content: 'share', startedAt: 'share' },
  background: { call: 'share', tool: 'share', ok: 'share', content: 'share' },
  handoff: {
    from: 'share',
    to: 'share',
    via: 'share',
    call: 'share',
    input: 'share',
    context: 'share',
    summary: 'share',
    sign: 'share',
    approved: 'share',
  },
  loop: { cycle: 'share', via: 'share', maxRepeats: 'share' },
  discussion: { group: 'share' },
  speaker: { group: 'share', speaker: 'share', round: 'share', by: 'share', reason: 'share' },
  discussionEnd: { group: 'share', why: 'share', keyword: 'share' },
  fork: { change: 'share', of: 'omit', model: 'omit' },
  notice: { notice: 'share' },
  end: { why: 'share' },
};

/** The whole conversation, for the person's own backup. */
export function writeLog({ designs, events }: Log): LogFile {
  const files = Object.entries(designs).map(([hash, design]) => [hash, writeDesign(design)]);
  return { log: LOG_VERSION, designs: Object.fromEntries(files), events };
}

/** The conversation as others may see it: without blocked text and providers' opaque data. */
export function shareLog({ designs, events }: Log): LogFile {
  const checks = new Set<number>();
  const shared = events.map((event) => {
    if (event.type === 'request' && event.purpose.kind === 'guardrail') checks.add(event.request);
    const isCheck = 'request' in event && checks.has(event.request);
    return allowedPartOf(isCheck ? withoutQuotes(event) : event);
  });
  return writeLog({ designs, events: shared });
}

/** A provider that refuses to check a text may quote that text in its error. */
function withoutQuotes(event: LogEvent): LogEvent {
  if (event.type === 'retry') return { ...event, detail: '' };
  if (event.type !== 'reply' || !event.failure) return event;
  return { ...event, failure: { ...event.failure, detail: '' } };
}

function allowedPartOf(event: LogEvent): LogEvent {
  const reaches = { type: 'share', at: 'share', thread: 'share', ...REACH[event.type] };
  const fields = Object.entries(reaches as Record<string, Reach<unknown>>).flatMap(
    ([field, reach]) => {
      const value = (event as Record<string, unknown>)[field];
      if (value === undefined || reach === 'omit') return [];
      return [[field, reach === 'share' ? value : reach(value)]];
    },
  );
  return Object.fromEntries(fields) as LogEvent;
}
