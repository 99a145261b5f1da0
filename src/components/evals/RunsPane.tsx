import { useEffect, useState, type ReactElement } from 'react';
import { isSameDesign } from '../../engine/evals/compare';
import { isSimulated, type TestRun } from '../../engine/evals/results';
import { evalsText } from '../../i18n/evals';
import { formatDate } from '../../i18n/format';
import { joined } from '../../i18n/pieces';
import type { TestRunHeader } from '../../storage/database';
import { changeBenchView } from '../../store/cases';
import { showKeptRun } from '../../store/evals';
import { findRun, useKeptRuns } from '../../store/keptRuns';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { Comparison } from './Comparison';
import { modelNames } from './modelNames';

const text = evalsText.runs;

function useRun(startedAt: number | undefined): TestRun | undefined {
  const [run, setRun] = useState<TestRun>();
  useEffect(() => {
    let isWanted = true;
    if (startedAt !== undefined) void findRun(startedAt).then((found) => isWanted && setRun(found));
    return () => void (isWanted = false);
  }, [startedAt]);
  return run?.startedAt === startedAt ? run : undefined;
}

export function RunsPane(): ReactElement {
  const kept = useKeptRuns();
  // A new run starts the choice afresh: it against the one before it.
  return <ChosenRuns key={kept[0]?.startedAt} kept={kept} />;
}

function ChosenRuns({ kept }: { kept: TestRunHeader[] }): ReactElement {
  const [earlier, setEarlier] = useState(kept[1]);
  const [later, setLater] = useState(kept[0]);
  const [before, after] = [useRun(earlier?.startedAt), useRun(later?.startedAt)];
  if (!earlier || !later) return <p className="p-8 text-center text-muted">{text.empty}</p>;
  return (
    <div className="flex flex-col gap-3 p-4">
      <div className="grid gap-3 @2xl:grid-cols-2">
        <RunChoice label={text.before} kept={kept} chosen={earlier} onChoose={setEarlier} />
        <RunChoice label={text.after} kept={kept} chosen={later} onChoose={setLater} />
      </div>
      {before && after && (
        <>
          <p className="text-xs text-muted">
            {isSameDesign(before.design, after.design) ? text.sameDesign : text.otherDesign}
          </p>
          <Comparison before={before} after={after} />
        </>
      )}
    </div>
  );
}

function titleOf(header: TestRunHeader): string {
  const { startedAt, passed, total, repeats, state } = header;
  return joined(
    `${passed}/${total}`,
    isSimulated(header) ? text.simulation : modelNames(header).join(', '),
    formatDate(startedAt),
    repeats > 1 && evalsText.times(repeats),
    state !== 'finished' && text.unfinished,
  );
}

interface RunChoiceProps {
  label: string;
  kept: TestRunHeader[];
  chosen: TestRunHeader;
  onChoose: (header: TestRunHeader | undefined) => void;
}

function RunChoice({ label, kept, chosen, onChoose }: RunChoiceProps): ReactElement {
  const show = (): void => {
    void showKeptRun(chosen.startedAt).then(() => changeBenchView({ pane: 'cases' }));
  };
  return (
    <Field label={label}>
      {(control) => (
        <div className="flex gap-1.5">
          <select
            {...control}
            value={chosen.startedAt}
            onChange={({ target }) => onChoose(kept[target.selectedIndex])}
          >
            {kept.map((header) => (
              <option key={header.startedAt} value={header.startedAt}>
                {titleOf(header)}
              </option>
            ))}
          </select>
          <Button aria-label={joined(text.show, label)} onClick={show}>
            {text.show}
          </Button>
        </div>
      )}
    </Field>
  );
}
