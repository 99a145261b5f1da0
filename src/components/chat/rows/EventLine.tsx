import { memo, type ReactElement, type ReactNode } from 'react';
import { nameOf } from '../../../engine/design/graph';
import type { Design } from '../../../engine/design/schema';
import type { EventOf } from '../../../engine/log/events';
import type { EventRow } from '../../../engine/log/transcript';
import { transcriptText } from '../../../i18n/transcript';
import { Chip } from '../../ui/Chip';
import { CodeBlock } from '../../ui/CodeBlock';
import { Bubble } from '../Bubble';
import { LONGEST_PREVIEW, TOOL_BOX } from './CallLine';
import { Disclosure } from '../../ui/Disclosure';
import { DiscussionLine } from './DiscussionLine';
import { ForkLine } from './ForkLine';
import { BlockedNote, EndNote, LoopNote, NoticeNote, Remark } from './notes';

interface EventLineProps {
  row: EventRow;
  isLatest: boolean;
  /** A later request has overtaken it. */
  isPast: boolean;
}

export const EventLine: (props: EventLineProps) => ReactNode = memo(function EventLine({
  row,
  isLatest,
  isPast,
}) {
  const { event, design, after = 'event' } = row;
  switch (event.type) {
    case 'user':
      return <Bubble text={event.text} label={event.steering && transcriptText.steering[after]} />;
    case 'blocked':
      return <BlockedNote event={event} design={design} isLatest={isLatest} />;
    case 'loop':
      return <LoopNote event={event} design={design} isLatest={isLatest} />;
    case 'notice':
      return (
        <NoticeNote notice={event.notice} design={design} isLatest={isLatest} isPast={isPast} />
      );
    case 'end':
      return (
        event.thread === undefined && <EndNote event={event} design={design} isPast={isPast} />
      );
    case 'fork':
      return <ForkLine event={event} />;
    case 'background':
      return <LateResult event={event} />;
    case 'variables':
      return <Changes event={event} />;
    case 'approval':
      return <Approval event={event} design={design} />;
    case 'discussion':
    case 'speaker':
    case 'discussionEnd':
      return <DiscussionLine event={event} design={design} />;
  }
});

function LateResult({ event: { tool, content } }: { event: EventOf<'background'> }): ReactElement {
  const summary = (
    <>
      <Chip className="shrink-0">{tool}</Chip>
      <span className="shrink-0 font-medium text-accent">{transcriptText.lateResult}</span>
      <span className="truncate text-muted">{content.slice(0, LONGEST_PREVIEW)}</span>
    </>
  );
  return (
    <Disclosure summary={summary} className={TOOL_BOX}>
      <CodeBlock>{content}</CodeBlock>
    </Disclosure>
  );
}

function Changes({ event: { changes, by } }: { event: EventOf<'variables'> }): ReactElement {
  return (
    <p className="flex flex-wrap items-center gap-1.5 pl-8 text-xs text-muted">
      {Object.entries(changes).map(([name, value]) => (
        <Chip key={name}>{`${name} = ${JSON.stringify(value).slice(0, LONGEST_PREVIEW)}`}</Chip>
      ))}
      {transcriptText.setBy(by.kind === 'tool' ? by.tool : transcriptText.setter[by.kind])}
    </p>
  );
}

/** An approved handoff says so in its own row, and a denied call in its result. */
function Approval({
  event: { subject, granted },
  design,
}: {
  event: EventOf<'approval'>;
  design: Design;
}): ReactNode {
  if (subject.kind === 'tool')
    return granted && <Remark>{transcriptText.toolApproved(subject.tool)}</Remark>;
  const { from, to } = subject;
  return (
    !granted && (
      <Remark>{transcriptText.handoffDenied(nameOf(design, from), nameOf(design, to))}</Remark>
    )
  );
}
