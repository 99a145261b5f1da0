import { nameOf } from '../../../engine/design/graph';
import type { Row } from '../../../engine/log/transcript';
import { explanationOf } from '../../../i18n/failures';
import { transcriptText } from '../../../i18n/transcript';

/** What went wrong in a row, in one sentence. */
export function troubleIn(row: Row): string | undefined {
  if (row.kind === 'reply' && row.request.purpose.kind !== 'summary' && row.reply?.failure) {
    return explanationOf(row.reply.failure).cause;
  }
  if (row.kind !== 'event') return undefined;
  const { event, design } = row;
  if (event.type === 'blocked') return transcriptText.blocked[event.on];
  if (event.type === 'loop')
    return transcriptText.loop(event.cycle.map((id) => nameOf(design, id)));
  if (event.type !== 'notice' || event.notice.kind !== 'repeatedCall') return undefined;
  return transcriptText.repeatedCall(nameOf(design, event.notice.agent), event.notice.tool);
}
