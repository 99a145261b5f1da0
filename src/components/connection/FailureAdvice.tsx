import type { ReactElement } from 'react';
import type { Failure } from '../../engine/model/reply';
import { connectionText } from '../../i18n/connection';
import { explanationOf } from '../../i18n/failures';

const ADVICE: Partial<Record<Failure['kind'], string>> = connectionText.advice;

export function FailureAdvice({ failure }: { failure: Failure }): ReactElement {
  const { kind, reason, detail } = failure;
  const { cause, advice } = explanationOf(failure);
  return (
    <>
      <p className="font-medium">{cause}</p>
      <p>{(!reason && ADVICE[kind]) || advice}</p>
      {detail && <p className="mt-1 font-mono text-2xs text-muted">{detail}</p>}
    </>
  );
}
