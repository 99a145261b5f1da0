import type { ReactElement } from 'react';
import { useBenchView } from '../../store/cases';
import { dismissSetback, useDesigner } from '../../store/designer';
import { CasesPane } from './CasesPane';
import { FixPane } from './FixPane';
import { MatrixPane } from './MatrixPane';
import { PaneSwitch } from './PaneSwitch';
import { Progress } from './Progress';
import { RunBar } from './RunBar';
import { RunsPane } from './RunsPane';
import { RunActions, RunNotes, RunTotal } from './RunSummary';
import { SetbackNote } from './SetbackNote';
import { TrafficMarks } from './TrafficMarks';

const PANES = { cases: CasesPane, matrix: MatrixPane, runs: RunsPane, fix: FixPane };

export default function TestTab(): ReactElement {
  const Pane = PANES[useBenchView(({ pane }) => pane)];
  const setback = useDesigner((designer) => designer.setback);
  return (
    <div className="@container relative h-full min-h-0 overflow-y-auto bg-surface">
      <div className="flex flex-col gap-1.5 px-4 pt-2.5">
        <RunBar>
          <RunTotal />
        </RunBar>
        <RunNotes />
        <Progress />
        {setback && <SetbackNote setback={setback} onDismiss={dismissSetback} />}
      </div>
      <div className="flex flex-wrap-reverse items-center justify-between border-b px-1.5">
        <PaneSwitch />
        <RunActions />
      </div>
      <Pane />
      <TrafficMarks />
    </div>
  );
}
