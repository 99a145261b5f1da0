import type { ReactElement } from 'react';
import { tryModel, type Trial } from '../../engine/model/tryModel';
import { connectionText as text } from '../../i18n/connection';
import { connectedModel } from '../../store/connectedModel';
import { keyOf } from '../../store/connectionDraft';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { FailureAdvice } from './FailureAdvice';
import type { DraftProps } from './useConnectionForm';
import { useProbe } from './useProbe';

const LONGEST_QUOTE = 120;

export function ConnectionTest({ form, draft }: DraftProps): ReactElement {
  const { provider, api, baseUrl, model } = draft;
  const probe = useProbe<Trial>(JSON.stringify([provider, api, baseUrl, model, keyOf(draft)]));
  const test = (): void => {
    const connection = form.read('key', 'model');
    if (connection)
      probe.start((signal) => tryModel(connectedModel(connection, connection.model), signal));
  };
  return (
    <>
      {probe.state && (
        <div className="mb-1.5 w-full">
          <Result trial={probe.state.result} />
        </div>
      )}
      <Button onClick={test}>{text.test.button}</Button>
    </>
  );
}

function Result({ trial }: { trial: Trial | undefined }): ReactElement {
  if (!trial) {
    return (
      <Callout tone="info" role="status">
        {text.test.running}
      </Callout>
    );
  }
  if (trial.outcome === 'failed') {
    return (
      <Callout tone="error">
        {trial.step === 'tools' && <p>{text.test.failedOnTools}</p>}
        <FailureAdvice failure={trial.failure} />
      </Callout>
    );
  }
  return (
    <Callout tone={trial.outcome === 'works' ? 'ok' : 'warning'} role="status">
      <p className="font-medium">{text.test[trial.outcome]}</p>
      <p>{text.test.said(trial.said.slice(0, LONGEST_QUOTE))}</p>
    </Callout>
  );
}
