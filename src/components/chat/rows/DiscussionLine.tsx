import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { findGroup, nameOf } from '../../../engine/design/graph';
import type { Design } from '../../../engine/design/schema';
import type { EventOf } from '../../../engine/log/events';
import { transcriptText } from '../../../i18n/transcript';

interface Props {
  event: EventOf<'discussion' | 'speaker' | 'discussionEnd'>;
  design: Design;
}

export function DiscussionLine({ event, design }: Props): ReactElement {
  if (event.type === 'speaker') return <Speaker event={event} design={design} />;
  const group = nameOf(design, event.group);
  return (
    <p className="flex gap-2 rounded-lg bg-group-soft px-2.5 py-1.5 text-xs font-medium wrap-anywhere text-group">
      <Users size={14} className="mt-0.5 shrink-0" aria-hidden />
      {event.type === 'discussion'
        ? transcriptText.discussion(group)
        : transcriptText.discussionEnd(group, transcriptText.ending[event.why](event.keyword))}
    </p>
  );
}

function Speaker({ event, design }: { event: EventOf<'speaker'>; design: Design }): ReactElement {
  const { speaker, round, by, reason } = event;
  const { maxRounds = round, coordinator } = findGroup(design, event.group) ?? {};
  const badge =
    by === 'opening' || by === 'steering'
      ? transcriptText.notARound[by]
      : transcriptText.round(round, maxRounds);
  return (
    <div className="text-xs">
      <p className="flex items-center gap-2">
        <span className="shrink-0 rounded-full bg-group-soft px-2 text-2xs leading-5 font-medium text-group">
          {badge}
        </span>{' '}
        <span className="max-w-[35%] shrink-0 truncate font-semibold">
          {nameOf(design, speaker)}
        </span>{' '}
        <span className="truncate text-muted">
          {transcriptText.chosenBy[by](coordinator && nameOf(design, coordinator))}
        </span>
        <span className="flex-1 border-t" />
      </p>
      {reason && <p className="mt-1 line-clamp-4 pl-8 wrap-anywhere text-muted italic">{reason}</p>}
    </div>
  );
}
