import type { ReactElement } from 'react';
import { nameOf } from '../../engine/design/graph';
import type { Outcome } from '../../engine/evals/compare';
import { countOf, tellingAttempt, type TestRun } from '../../engine/evals/results';
import { wilson } from '../../engine/evals/statistics';
import { causeText } from '../../i18n/causes';
import { evalsText as text } from '../../i18n/evals';
import { reportCrash } from '../../store/crash';
import { debugCase } from '../../store/debugCase';
import { StatusMark } from './StatusMark';

interface OutcomeProps {
  run: TestRun | undefined;
  outcome: Outcome | undefined;
  /** The case's place in the table, to tell its button from the others. */
  number?: number;
}

/** A case's verdict, the way that it took, and why it did not pass. */
export function OutcomeView({ run, outcome, number }: OutcomeProps): ReactElement {
  const attempt = outcome && tellingAttempt(outcome.result);
  if (!run || !outcome || !attempt) return <StatusMark status="notRun" />;
  const { design } = run;
  const { result, status } = outcome;
  const passed = countOf(result, 'passed');
  const judged = passed + countOf(result, 'failed');
  return (
    <div className="flex flex-col gap-0.5 wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2">
        <StatusMark status={status} />
        <span className="text-muted">
          {attempt.path.map((id) => nameOf(design, id)).join(' → ')}
        </span>
        {result.events && (
          <button
            type="button"
            aria-label={number === undefined ? undefined : text.table.debugOf(number)}
            onClick={() => void debugCase(run, outcome).catch(reportCrash)}
            className="-my-1 py-1 font-medium text-accent hover:underline"
          >
            {text.table.debug}
          </button>
        )}
      </div>
      {attempt.causes.map((cause, index) => (
        <p key={index}>{causeText.explain(design, cause)}</p>
      ))}
      {judged > 1 && (
        <p className="text-muted">{text.rate(passed, judged, wilson(passed, judged))}</p>
      )}
    </div>
  );
}
