import { diffWordsWithSpace } from 'diff';
import { useMemo, type ReactElement } from 'react';
import { nameOf } from '../../engine/design/graph';
import { stillApplies, type Edit } from '../../engine/evals/designer/suggestFix';
import type { TestRun } from '../../engine/evals/results';
import { summaryOf } from '../../engine/evals/statistics';
import { designerText } from '../../i18n/designer';
import { useDesign } from '../../store/design';
import { acceptFix, discardFix, useDesigner } from '../../store/designer';
import { Button } from '../ui/Button';
import { Comparison } from './Comparison';

const text = designerText.fix;
/** A text that was rewritten this thoroughly is shown whole, which is also quicker to read. */
const MOST_CHANGES = 500;

export function FixPane(): ReactElement | null {
  const trial = useDesigner((designer) => designer.trial);
  const applies = useDesign(({ design }) => trial && stillApplies(design, trial.fix));
  if (!trial) return null;
  const { fix, before, after } = trial;
  const passed = (run: TestRun): number => summaryOf(run).cases.passed;
  return (
    <section aria-label={text.title} className="flex flex-col gap-3 p-4">
      <div className="flex flex-wrap items-center gap-2">
        <div className="grow @max-md:w-full">
          <p role="status" className="font-semibold">
            {after
              ? text.score(passed(before), passed(after), after.results.length)
              : text.rerunning}
          </p>
          <p className="text-xs text-muted">{applies ? text.untouched : text.stale}</p>
        </div>
        <Button variant="primary" disabled={!after || !applies} onClick={acceptFix}>
          {text.accept}
        </Button>
        <Button onClick={discardFix}>{text.discard}</Button>
      </div>
      {fix.reason && <p className="text-xs wrap-anywhere">{fix.reason}</p>}
      {fix.edits.map((edit, index) => (
        <div key={index} className="text-xs">
          <h3 className="mb-1 font-medium">
            {text.edit(nameOf(before.design, edit.holder), text.field[edit.field])}
          </h3>
          <Diff edit={edit} />
        </div>
      ))}
      {after && <Comparison before={before} after={after} />}
    </section>
  );
}

function Diff({ edit: { before, after } }: { edit: Edit }): ReactElement {
  const parts = useMemo(
    () =>
      diffWordsWithSpace(before, after, { maxEditLength: MOST_CHANGES }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
      ],
    [before, after],
  );
  return (
    <p className="rounded-lg border px-3 py-2 leading-5 wrap-anywhere whitespace-pre-wrap [&_del+ins]:ml-1 [&_del]:bg-danger-soft [&_del]:text-danger [&_ins]:bg-ok-soft [&_ins]:text-ok">
      {parts.map(({ value, added, removed }, index) => {
        if (added) return <ins key={index}>{value}</ins>;
        return removed ? <del key={index}>{value}</del> : value;
      })}
    </p>
  );
}
