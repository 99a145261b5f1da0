import { nameOf } from '../engine/design/graph';
import type { LogEvent } from '../engine/log/events';
import type { Row } from '../engine/log/transcript';
import { transcriptText } from '../i18n/transcript';
import { announce } from './announcements';
import { useConversation } from './conversation';

const { spoken } = transcriptText;

/** Tells a screen reader of each handoff, tool result and finished reply of a run. */
export function announceEvent(event: LogEvent): void {
  if (event.type === 'retry')
    return announce(transcriptText.retrying(Math.ceil(event.waitMs / 1000), event.attempt));
  if (event.thread !== undefined) return;
  const row = useConversation
    .getState()
    .turns.at(-1)
    ?.findLast((each) => completionOf(each) === event);
  const sentence = row && sentenceFor(row);
  if (sentence) announce(sentence);
}

function completionOf(row: Row): LogEvent | undefined {
  if (row.kind === 'reply') return row.reply;
  return row.kind === 'call' ? row.result : row.event;
}

/** Errors and warnings are left out, because their own rows are live regions. */
function sentenceFor(row: Row): string | undefined {
  const name = (id: string): string => nameOf(row.design, id);
  switch (row.kind) {
    case 'reply': {
      const { request, reply } = row;
      if (request.purpose.kind !== 'reply' || reply?.failure || !reply?.text.trim())
        return undefined;
      return spoken.reply(name(request.agent), reply.text);
    }
    case 'call':
      return spoken.call(row.call.name, transcriptText.status[row.result?.status ?? 'ok']);
    case 'handoff':
      return spoken.handoff(name(row.event.from), name(row.event.to));
    case 'event':
      return row.event.type === 'end' && row.event.why === 'stopped'
        ? transcriptText.stopped
        : undefined;
  }
}
