import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { handoffsFrom, nameOf } from '../../../engine/design/graph';
import { DEFAULT_MAX_REPEATS, type Design } from '../../../engine/design/schema';
import type { EventOf, Notice } from '../../../engine/log/events';
import { hasTurnBegun } from '../../../engine/log/hasTurnBegun';
import { transcriptText as text } from '../../../i18n/transcript';
import { useConversation } from '../../../store/conversation';
import { useDesign } from '../../../store/design';
import { presumedEnds } from '../../../store/keptChat';
import { allowRepeats } from '../../../store/loopFix';
import { retry, send } from '../../../store/running';
import { Callout } from '../../ui/Callout';
import { Bubble } from '../Bubble';
import { Action } from './Action';

export function Remark({ children }: { children: string }): ReactElement {
  return <p className="pl-8 text-xs wrap-anywhere text-muted">{children}</p>;
}

type NoteProps = Omit<ComponentProps<typeof Callout>, 'role'> & { isPast: boolean };

/** A live region with actions while it is news, and a plain note once the conversation has moved on. */
function Note({ isPast, actions, ...rest }: NoteProps): ReactElement {
  const liveRole = rest.tone === 'error' ? 'alert' : 'status';
  return <Callout role={isPast ? 'note' : liveRole} actions={!isPast && actions} {...rest} />;
}

interface EventNoteProps<Type extends 'loop' | 'blocked'> {
  event: EventOf<Type>;
  design: Design;
  isLatest: boolean;
}

export function LoopNote({
  event: { cycle, via, maxRepeats },
  design,
  isLatest,
}: EventNoteProps<'loop'>): ReactElement {
  const [from = '', to = ''] = cycle;
  const allowed = useDesign((state) => {
    const edge = handoffsFrom(state.design, from).find((handoff) => handoff.to === to);
    return edge && state.design.handoffs !== 'all'
      ? (edge.maxRepeats ?? DEFAULT_MAX_REPEATS)
      : undefined;
  });
  const wanted = maxRepeats + 1;
  const offer = via === 'edge' && allowed !== undefined && allowed < wanted && (
    <Action onClick={() => allowRepeats(from, to, wanted)}>
      {text.allowRepeats(nameOf(design, from), nameOf(design, to), wanted)}
    </Action>
  );
  return (
    <Note tone="error" isPast={!isLatest} actions={offer}>
      <p className="font-semibold">{text.loop(cycle.map((id) => nameOf(design, id)))}</p>
      <p>{text.loopHint}</p>
      {isLatest && via === 'edge' && design.handoffs === 'all' && <p>{text.loopUnderAll}</p>}
      {isLatest && allowed !== undefined && allowed >= wanted && (
        <p>{text.repeatsAllowed(allowed)}</p>
      )}
    </Note>
  );
}

export function BlockedNote({ event, design, isLatest }: EventNoteProps<'blocked'>): ReactElement {
  const { message, kind } = design.guardrails[event.guardrail] ?? {};
  return (
    <>
      {event.on === 'input' && event.text !== '' && <Bubble text={event.text} outside />}
      <Note tone="error" isPast={!isLatest}>
        <p className="font-semibold">{text.blocked[event.on]}</p>
        {message && <p>{message}</p>}
        {kind && <p className="text-muted">{text.blockedBy[kind](event.guardrail + 1)}</p>}
        {event.error && <p>{text.guardrailFailed(event.error)}</p>}
      </Note>
    </>
  );
}

export function NoticeNote({
  notice,
  design,
  isLatest,
  isPast,
}: {
  notice: Notice;
  design: Design;
  isLatest: boolean;
  isPast: boolean;
}): ReactElement {
  const name = (id: string): string => nameOf(design, id);
  switch (notice.kind) {
    case 'removed':
      return (
        <Note tone="info" isPast={!isLatest}>
          {text.removed(notice.name, name(notice.entry))}
        </Note>
      );
    case 'repeatedCall':
      return (
        <Note tone="error" isPast={!isLatest}>
          {text.repeatedCall(name(notice.agent), notice.tool)}
        </Note>
      );
    case 'announced': {
      const message = text.nudgeMessage(notice.target && name(notice.target));
      const nudge = (
        <Action onClick={() => send(message, { keepHolder: true })}>{text.nudge}</Action>
      );
      return (
        <Note tone="warning" isPast={isPast} actions={nudge}>
          {text.announced(name(notice.agent))}
        </Note>
      );
    }
    default:
      return (
        <Note tone="warning" isPast={!isLatest}>
          <p>{text[notice.kind](name('agent' in notice ? notice.agent : notice.group))}</p>
          <p className="text-muted">{notice.detail}</p>
        </Note>
      );
  }
}

export function EndNote({
  event,
  design,
  isPast,
}: {
  event: EventOf<'end'>;
  design: Design;
  isPast: boolean;
}): ReactElement | null {
  const { why } = event;
  switch (why) {
    case 'answered':
    case 'blocked':
    case 'failed':
    case 'forked':
      return null;
    case 'stopped':
    case 'firstCall':
      return <Remark>{text[why]}</Remark>;
    case 'interrupted':
      return (
        <Note tone="info" isPast={isPast} actions={<RetryCutOff end={event} />}>
          {!isPast && presumedEnds.has(event) ? text.perhapsInterrupted : text.interrupted}
        </Note>
      );
    default: {
      const goOn = (
        <Action onClick={() => send(text.continueMessage, { keepHolder: true })}>
          {text.continue}
        </Action>
      );
      return (
        <Note tone="warning" isPast={isPast} actions={goOn}>
          {why === 'turnLimit' ? text.turnLimit(design.maxTurns) : text[why]}
        </Note>
      );
    }
  }
}

/** A message that was cut off during its check is back in the box, and leaves nothing to retry. */
function RetryCutOff({ end }: { end: EventOf<'end'> }): ReactNode {
  const hadBegun = useConversation(({ log }) => hasTurnBegun(log, log.events.lastIndexOf(end)));
  return hadBegun && <Action onClick={retry}>{text.retry}</Action>;
}
