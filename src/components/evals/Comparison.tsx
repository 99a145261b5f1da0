import { clsx } from 'clsx';
import { useMemo, useState, type ReactElement } from 'react';
import { compareRuns, type Change, type Pair } from '../../engine/evals/compare';
import type { TestRun } from '../../engine/evals/results';
import { askOf } from '../../engine/evals/testCase';
import { evalsText } from '../../i18n/evals';
import { PAGE_SIZE } from '../../store/cases';
import { Button } from '../ui/Button';
import { OutcomeView } from './OutcomeView';

const text = evalsText.runs;
const INKS: Record<Change, string> = {
  broken: 'text-danger',
  fixed: 'text-ok',
  unchanged: '',
  unknown: 'text-muted',
};

interface Runs {
  before: TestRun;
  after: TestRun;
}

/** Two runs, case by case. What broke comes first. */
export function Comparison({ before, after }: Runs): ReactElement {
  const changes = useMemo(() => compareRuns(before, after), [before, after]);
  const listed = (Object.keys(INKS) as Change[]).filter(
    (change) => change !== 'unknown' || changes.unknown.length > 0,
  );
  return (
    <div className="divide-y rounded-xl border text-xs">
      {listed.map((change) => (
        <Group key={change} change={change} pairs={changes[change]} before={before} after={after} />
      ))}
    </div>
  );
}

function Group({
  change,
  pairs,
  before,
  after,
}: Runs & { change: Change; pairs: Pair[] }): ReactElement {
  const [count, setCount] = useState(PAGE_SIZE);
  const title = text.changes[change](pairs.length);
  if (pairs.length === 0) return <p className="py-2 pl-6 text-muted">{title}</p>;
  return (
    <details open={change === 'broken' || change === 'fixed'}>
      <summary className={clsx('px-3 py-2 font-semibold', INKS[change])}>{title}</summary>
      {change === 'unknown' && <p className="px-3 pb-2 text-muted">{text.unknownHint}</p>}
      <table className="w-full table-fixed text-left [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-1.5 [&_td]:align-top [&_th]:font-medium">
        <thead className="text-muted">
          <tr>
            <th>{evalsText.table.ask}</th>
            <th>{text.before}</th>
            <th>{text.after}</th>
          </tr>
        </thead>
        <tbody>
          {pairs.slice(0, count).map((pair, index) => (
            <tr key={index} className="border-t">
              <td>
                <p className="line-clamp-3 wrap-anywhere">{askOf(pair.testCase)}</p>
              </td>
              <td>
                <OutcomeView run={before} outcome={pair.before} />
              </td>
              <td>
                <OutcomeView run={after} outcome={pair.after} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {pairs.length > count && (
        <Button size="small" className="m-2" onClick={() => setCount(count + PAGE_SIZE)}>
          {text.more(Math.min(PAGE_SIZE, pairs.length - count))}
        </Button>
      )}
    </details>
  );
}
