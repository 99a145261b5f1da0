import type { ReactElement } from 'react';
import { causeText } from '../../i18n/causes';
import { commonText } from '../../i18n/common';
import { designerText } from '../../i18n/designer';
import { problemText } from '../../i18n/problems';
import { openConnectionDialog } from '../../store/connections';
import type { Setback } from '../../store/designer';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';

const text = designerText.setback;

interface SetbackNoteProps {
  setback: Setback;
  onDismiss?: () => void;
}

export function SetbackNote({ setback, onDismiss }: SetbackNoteProps): ReactElement {
  const { kind } = setback;
  const isError = kind !== 'needsModel' && kind !== 'outdated';
  const actions = (
    <>
      {kind === 'needsModel' && (
        <Button size="small" onClick={openConnectionDialog}>
          {text.connect}
        </Button>
      )}
      {onDismiss && (
        <Button size="small" onClick={onDismiss}>
          {commonText.dismiss}
        </Button>
      )}
    </>
  );
  return (
    <Callout
      tone={isError ? 'error' : 'info'}
      role={isError ? 'alert' : 'status'}
      actions={actions}
    >
      <p>{kind === 'failed' ? causeText.explainFailure(setback.failure) : text[kind]}</p>
      {kind === 'invalid' &&
        setback.problems.map((problem, index) => (
          <p key={index} className="font-mono text-2xs">
            {problemText.placeAndCause(problem)}
          </p>
        ))}
    </Callout>
  );
}
