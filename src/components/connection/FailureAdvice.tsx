import type { ReactElement } from 'react';
import type { Failure } from '../../engine/model/reply';
import { connectionText as text } from '../../i18n/connection';

export function FailureAdvice({ failure: { kind, detail } }: { failure: Failure }): ReactElement {
  return (
    <>
      <p>{kind !== 'noConnection' && text.advice[kind]}</p>
      {detail && <p className="mt-1 font-mono text-2xs text-muted">{detail}</p>}
    </>
  );
}
