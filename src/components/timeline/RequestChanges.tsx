import type { ReactElement } from 'react';
import { changesBetweenRequests, previousCall, requestAt } from '../../engine/debug/requestAt';
import type { CallStep } from '../../engine/debug/steps';
import { nameOf } from '../../engine/design/graph';
import type { EventOf, Log } from '../../engine/log/events';
import type { ModelRequest } from '../../engine/model/model';
import { requestText as text } from '../../i18n/debugDialogs';
import { MessageList } from '../chat/MessageList';
import { Detail } from '../ui/Disclosure';
import { Chip } from '../ui/Chip';
import { CodeBlock } from '../ui/CodeBlock';
import { settingsOf } from './RequestView';

export function RequestChanges({
  log,
  step,
  request,
}: {
  log: Log;
  step: CallStep;
  request: ModelRequest;
}): ReactElement {
  const previous = previousCall(log, step.index);
  if (previous === undefined) return <p className="text-muted">{text.first}</p>;
  const changes = changesBetweenRequests(requestAt(log, previous), request);
  const { agent } = log.events[previous] as EventOf<'request'>;
  const isSame = Object.values(changes).every(
    (change) => !change || (Array.isArray(change) && change.length === 0),
  );

  return (
    <div className="flex flex-col gap-4 text-xs">
      <p className="text-sm">{isSame ? text.same : text.since(nameOf(step.design, agent))}</p>
      {changes.instructionsChanged && (
        <Detail title={text.newSystem}>
          <CodeBlock>{request.instructions}</CodeBlock>
        </Detail>
      )}
      {(['toolsAdded', 'toolsRemoved', 'toolsChanged'] as const)
        .filter((kind) => changes[kind].length > 0)
        .map((kind) => (
          <Detail key={kind} title={text[kind]}>
            <p className="flex flex-wrap gap-1.5">
              {changes[kind].map((name) => (
                <Chip key={name}>{name}</Chip>
              ))}
            </p>
          </Detail>
        ))}
      {(['messagesAdded', 'messagesRemoved'] as const)
        .filter((kind) => changes[kind].length > 0)
        .map((kind) => (
          <Detail key={kind} title={text[kind]}>
            <MessageList messages={changes[kind]} />
          </Detail>
        ))}
      {changes.settingsChanged && (
        <Detail title={text.newSettings}>
          <CodeBlock>{settingsOf(request)}</CodeBlock>
        </Detail>
      )}
    </div>
  );
}
