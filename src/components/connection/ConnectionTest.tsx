import type { ReactElement } from 'react';
import { reachOf } from '../../engine/model/endpoint';
import { tryModel, type Trial } from '../../engine/model/tryModel';
import { connectionText as text } from '../../i18n/connection';
import type { Connection } from '../../storage/connections';
import { connectedModel } from '../../store/connectedModel';
import { keyOf } from '../../store/connectionDraft';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { FailureAdvice } from './FailureAdvice';
import type { DraftProps } from './useConnectionForm';
import { useProbe } from './useProbe';

const LONGEST_QUOTE = 120;

type Verdict = Trial & { denied: boolean };

/** A denied permission looks like any other failed fetch, so the browser has to be asked. */
async function isDenied(baseUrl: string): Promise<boolean> {
  const reach = reachOf(baseUrl);
  if (reach === 'internet' || reachOf(location.href) === 'loopback') return false;
  const name = (reach === 'lan' ? 'local-network' : 'loopback-network') as PermissionName;
  // A browser without these permissions rejects their names.
  const permission = await navigator.permissions.query({ name }).catch(() => undefined);
  return permission?.state === 'denied';
}

async function judge(connection: Connection, signal: AbortSignal): Promise<Verdict> {
  const trial = await tryModel(connectedModel(connection, connection.model), signal);
  const unreached = trial.outcome === 'failed' && trial.failure.kind === 'network';
  return { ...trial, denied: unreached && (await isDenied(connection.baseUrl)) };
}

export function ConnectionTest({ form, draft }: DraftProps): ReactElement {
  const { provider, api, baseUrl, model } = draft;
  const probe = useProbe<Verdict>(JSON.stringify([provider, api, baseUrl, model, keyOf(draft)]));
  const test = (): void => {
    const connection = form.read('key', 'model');
    if (connection) probe.start((signal) => judge(connection, signal));
  };
  return (
    <>
      {probe.state && (
        <div className="mb-1.5 w-full">
          <Result verdict={probe.state.result} />
        </div>
      )}
      <Button onClick={test}>{text.test.button}</Button>
    </>
  );
}

function Result({ verdict }: { verdict: Verdict | undefined }): ReactElement {
  if (!verdict) {
    return (
      <Callout tone="info" role="status">
        {text.test.running}
      </Callout>
    );
  }
  if (verdict.outcome === 'failed') {
    return (
      <Callout tone="error">
        {verdict.step === 'tools' && <p className="font-medium">{text.test.failedOnTools}</p>}
        {verdict.denied && <p className="font-medium">{text.test.denied}</p>}
        <FailureAdvice failure={verdict.failure} />
      </Callout>
    );
  }
  return (
    <Callout tone={verdict.outcome === 'works' ? 'ok' : 'warning'} role="status">
      <p className="font-medium">{text.test[verdict.outcome]}</p>
      <p>{text.test.said(verdict.said.slice(0, LONGEST_QUOTE))}</p>
    </Callout>
  );
}
