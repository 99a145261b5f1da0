import { memo, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { nameOf } from '../../../engine/design/graph';
import type { EventOf } from '../../../engine/log/events';
import type { ReplyRow } from '../../../engine/log/transcript';
import { transcriptText } from '../../../i18n/transcript';
import { useConversation } from '../../../store/conversation';
import { useStreams } from '../../../store/streaming';
import { Avatar, colourOf } from '../../ui/Avatar';
import { Markdown } from '../lazyMarkdown';
import { CodeBlock } from '../../ui/CodeBlock';
import { Disclosure } from '../../ui/Disclosure';
import { FailureNote } from './FailureNote';

const TAG = 'rounded-full border px-2 text-2xs text-muted';

/** One model call: a wait, then the words under their writer's name, or a failure. */
export const Reply: (props: { row: ReplyRow; isPast: boolean }) => ReactNode = memo(function Reply({
  row,
  isPast,
}) {
  const { request, reply } = row;
  const streamed = useStreams((streams) => (reply ? undefined : streams[request.request]));
  const { text = '', reasoning = '' } =
    request.purpose.kind === 'reply' ? (reply ?? streamed ?? {}) : {};
  const isCutShort =
    request.purpose.kind === 'reply' &&
    (reply?.finish === 'length' || reply?.finish === 'filtered');
  // A failed summary or guardrail has its own row, which says what came of it.
  const endsTurn = request.purpose.kind === 'reply' || request.purpose.kind === 'selection';
  // Reasoning that led only to calls is shown with those calls.
  const hasWords = text.trim() !== '' || isCutShort || (reasoning !== '' && !reply?.calls.length);

  return (
    <>
      {hasWords && <Article row={row} text={text} reasoning={reasoning} />}
      {!hasWords && !reply && request.model.api !== 'manual' && <Waiting row={row} />}
      {reply?.droppedFields && (
        <p className="pl-8 text-xs text-muted">{transcriptText.dropped(reply.droppedFields)}</p>
      )}
      {reply?.failure && endsTurn && (
        <FailureNote failure={reply.failure} design={row.design} isPast={isPast} />
      )}
    </>
  );
});

function Article({
  row,
  text,
  reasoning,
}: {
  row: ReplyRow;
  text: string;
  reasoning: string;
}): ReactElement {
  const { request, reply, design } = row;
  const name = nameOf(design, request.agent);
  const plain = <p className="whitespace-pre-wrap">{text}</p>;
  // Markdown would drop the `*`, `_` and `\` inside JSON strings.
  const isJson = /^\s*(\{\s*["}]|\[\s*["{])/.test(text);
  return (
    <article aria-label={name} className="mt-0.5">
      <div className="flex items-center gap-2">
        <Avatar name={name} colour={colourOf(design, request.agent)} />
        <span className="truncate font-semibold">{name}</span>
        {request.model.api === 'demo' && (
          <span title={transcriptText.simulatedHint} className={TAG}>
            {transcriptText.simulated}
          </span>
        )}
        {request.model.api === 'manual' && <span className={TAG}>{transcriptText.byHand}</span>}
      </div>
      <div className="pl-8">
        {reasoning !== '' && (
          <Disclosure summary={transcriptText.reasoning} className="w-fit text-muted">
            <p className="border-l-2 pl-2.5 wrap-anywhere whitespace-pre-wrap">{reasoning}</p>
          </Disclosure>
        )}
        <div
          className="prose text-[0.9375rem] leading-6 wrap-anywhere"
          data-streaming={reply ? undefined : ''}
        >
          {isJson ? (
            <CodeBlock>{text}</CodeBlock>
          ) : (
            <Markdown text={text} isStreaming={!reply} meanwhile={plain} />
          )}
        </div>
        {reply && reply.finish !== 'complete' && (
          <p className="mt-1 text-xs font-medium text-warn">
            {transcriptText.finish[reply.finish]}
          </p>
        )}
      </div>
    </article>
  );
}

function Waiting({ row: { request, retry, design } }: { row: ReplyRow }): ReactElement {
  const running = useConversation((conversation) => conversation.running);
  return (
    <div className="pl-8 text-xs leading-6 text-muted">
      <p className="animate-pulse">
        {transcriptText.working[request.purpose.kind](nameOf(design, request.agent))}
      </p>
      {retry && running && <Countdown key={retry.attempt} retry={retry} />}
    </div>
  );
}

function Countdown({
  retry: { at, waitMs, attempt, detail },
}: {
  retry: EventOf<'retry'>;
}): ReactElement {
  const [now, setNow] = useState(at);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(Math.ceil((at + waitMs - now) / 1000), 0);
  return (
    <p className="leading-5 wrap-anywhere">
      <span className="block font-medium text-warn">
        {transcriptText.retrying(seconds, attempt)}
      </span>
      {detail}
    </p>
  );
}
