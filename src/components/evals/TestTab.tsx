import type { ReactElement } from 'react';
import { useBenchView } from '../../store/cases';
import { dismissSetback, useDesigner } from '../../store/designer';
import { CasesPane } from './CasesPane';
import { FixPane } from './FixPane';
import { MatrixPane } from './MatrixPane';
import { PaneSwitch } from './PaneSwitch';
import { RunBar } from './RunBar';
import { RunsPane } from './RunsPane';
import { RunSummary } from './RunSummary';
import { SetbackNote } from './SetbackNote';
import { TrafficMarks } from './TrafficMarks';

const PANES = { cases: CasesPane, matrix: MatrixPane, runs: RunsPane, fix: FixPane };

export default function TestTab(): ReactElement {
  const Pane = PANES[useBenchView(({ pane }) => pane)];
  const setback = useDesigner((designer) => designer.setback);
  return (
    <div className="@container relative h-full min-h-0 overflow-y-auto bg-surface">
      <div className="flex flex-col gap-2.5 px-4 pt-3 pb-2">
        <RunBar />
        <RunSummary />
        {setback && <SetbackNote setback={setback} onDismiss={dismissSetback} />}
      </div>
      <PaneSwitch />
      <Pane />
      <TrafficMarks />
    </div>
  );
}
