import { useMemo, useState, type ReactElement } from 'react';
import { curlCommand } from '../../engine/debug/curl';
import { requestAt } from '../../engine/debug/requestAt';
import type { CallStep } from '../../engine/debug/steps';
import type { EventOf } from '../../engine/log/events';
import { isFromHistory } from '../../engine/log/fromMessages';
import { urlOf } from '../../engine/model/endpoint';
import { sentRequest } from '../../engine/model/sentRequest';
import { BATON_VERSION } from '../../engine/version';
import { requestText as text } from '../../i18n/debugDialogs';
import { findConnection, useConnections } from '../../store/connections';
import { useConversation } from '../../store/conversation';
import { Callout } from '../ui/Callout';
import { CopyButton } from '../ui/CopyButton';
import { Dialog } from '../ui/Dialog';
import { Tabs } from '../ui/Tabs';
import { RequestChanges } from './RequestChanges';
import { RequestView } from './RequestView';
import { nameOfStep } from './stepNames';

const VIEWS = ['readable', 'json', 'changes'] as const;

export default function RequestDialog({
  step,
  onClose,
}: {
  step: CallStep;
  onClose: () => void;
}): ReactElement {
  const { index, reply, request: event } = step;
  const log = useConversation((conversation) => conversation.log);
  const connection = useConnections((setup) => findConnection(setup, event.model.connection));
  const [view, setView] = useState<(typeof VIEWS)[number]>('readable');
  const request = useMemo(() => requestAt(log, index), [log, index]);
  const { body, path } = useMemo(
    () => sentRequest(request, event.model, reply),
    [request, event, reply],
  );
  const json = JSON.stringify(body, null, 2);
  const caveat = caveatOn(event, view === 'json');

  return (
    <Dialog wide title={text.title(nameOfStep(step))} onClose={onClose}>
      <div className="flex min-h-96 flex-col gap-4">
        <div className="flex flex-wrap items-center gap-2">
          <Tabs
            look="segmented"
            label={text.views}
            tabs={VIEWS}
            names={text.view}
            current={view}
            onChange={setView}
          />
          <CopyButton size="small" className="sm:ml-auto" label={text.copyJson} text={json} />
          <CopyButton
            size="small"
            title={text.curlHint}
            label={text.copyCurl}
            text={curlCommand(body, path, connection && urlOf(connection, path))}
          />
        </div>
        {caveat && <Callout tone="info">{caveat}</Callout>}
        {view === 'readable' && <RequestView request={request} />}
        {view === 'json' && (
          <pre className="rounded-lg bg-sunken p-3 font-mono text-2xs leading-4.5 wrap-anywhere whitespace-pre-wrap">
            {json}
          </pre>
        )}
        {view === 'changes' && <RequestChanges log={log} step={step} request={request} />}
      </div>
    </Dialog>
  );
}

function caveatOn(event: EventOf<'request'>, showsJson: boolean): string | undefined {
  if (isFromHistory(event)) return text.fromHistory;
  if (event.baton !== BATON_VERSION) return text.rebuilt(event.baton, BATON_VERSION);
  const wasSent = event.model.api === 'chat' || event.model.api === 'responses';
  return showsJson && !wasSent ? text.notSent : undefined;
}
