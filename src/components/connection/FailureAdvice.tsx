import type { ReactElement } from 'react';
import type { Failure } from '../../engine/model/reply';
import { connectionText } from '../../i18n/connection';
import { transcriptText } from '../../i18n/transcript';

const ADVICE: Partial<Record<Failure['kind'], string>> = connectionText.advice;

export function FailureAdvice({ failure: { kind, detail } }: { failure: Failure }): ReactElement {
  const { cause, advice } = transcriptText.failure[kind];
  return (
    <>
      <p>{`${cause} ${ADVICE[kind] ?? advice}`}</p>
      {detail && <p className="mt-1 font-mono text-2xs text-muted">{detail}</p>}
    </>
  );
}
