import { useMemo, type ReactElement } from 'react';
import { findAgent, nameOf } from '../../../engine/design/graph';
import { handoffSpecs, handoffToolsOf } from '../../../engine/design/handoffTools';
import { charactersIn, handoffSnapshot } from '../../../engine/log/handoffSnapshot';
import type { Entry } from '../../../engine/log/history';
import type { HandoffRow } from '../../../engine/log/transcript';
import { chatText } from '../../../i18n/chat';
import { transcriptText } from '../../../i18n/transcript';
import { useConversation } from '../../../store/conversation';
import { CodeBlock } from '../../ui/CodeBlock';
import { MessageList } from '../MessageList';
import { Detail, Disclosure } from '../../ui/Disclosure';

export default function HandoffDetails({ row }: { row: HandoffRow }): ReactElement {
  const { event, cause, design, index } = row;
  const log = useConversation((conversation) => conversation.log);
  const { received, leftBehind } = useMemo(() => handoffSnapshot(log, index), [log, index]);
  const tool = cause?.calls.find(({ id }) => id === event.call)?.name ?? '';
  const sender = findAgent(design, event.from);
  const specs = sender
    ? handoffSpecs(design, handoffToolsOf(design, sender), ({ to }) => to === event.to)
    : [];
  const told = specs.find(({ name }) => name === tool)?.description;

  const from = nameOf(design, event.from);
  const why = {
    edge: transcriptText.whyEdge(from, tool),
    fallback: transcriptText.whyFallback(from),
    then: transcriptText.whyThen(from),
  }[event.via];

  return (
    <div className="ml-8 flex flex-col gap-2.5 rounded-lg border p-2.5">
      <Detail title={transcriptText.why}>{why}</Detail>
      {told && event.via === 'edge' && <Detail title={transcriptText.toldModel}>{told}</Detail>}
      {cause?.reasoning && (
        <Detail title={transcriptText.senderReasoning}>
          <p className="max-h-40 overflow-y-auto whitespace-pre-wrap">{cause.reasoning}</p>
        </Detail>
      )}
      {event.input && (
        <Detail title={transcriptText.input}>
          <CodeBlock>{JSON.stringify(event.input, null, 2)}</CodeBlock>
        </Detail>
      )}
      <Detail title={chatText.context(event.context)}>
        <Portion title={transcriptText.received(nameOf(design, event.to))} entries={received} />
        <Portion title={transcriptText.leftBehind} entries={leftBehind} />
      </Detail>
    </div>
  );
}

function Portion({ title, entries }: { title: string; entries: Entry[] }): ReactElement {
  const size =
    entries.length > 0
      ? transcriptText.size(entries.length, charactersIn(entries))
      : transcriptText.nothing;
  const summary = (
    <>
      <span className="font-medium">{title}</span> <span className="text-muted">{size}</span>
    </>
  );
  if (entries.length === 0) return <p className="flex min-h-6 items-center gap-2">{summary}</p>;
  return (
    <Disclosure summary={summary}>
      <MessageList messages={entries} />
    </Disclosure>
  );
}
