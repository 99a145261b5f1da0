import { create } from 'zustand';
import { isRunOf } from '../engine/evals/compare';
import { consult, type Advice, type Question } from '../engine/evals/designer/consult';
import { draftDesign } from '../engine/evals/designer/draftDesign';
import { proposeCases } from '../engine/evals/designer/proposeCases';
import { stillApplies, suggestFix, withFix, type Fix } from '../engine/evals/designer/suggestFix';
import type { TestRun } from '../engine/evals/results';
import { designerText } from '../i18n/designer';
import { addCases, announceCases, changeBenchView, showCases } from './cases';
import { defaultConnection, useConnections } from './connections';
import { useDesign } from './design';
import { editDesign } from './editDesign';
import { runCases, showRun, startTask, stopTask, useBench } from './evals';
import { keepRun } from './keptRuns';
import { loadModels } from './models';
import { openNew } from './openDesign';
import type { Store } from './store';
import { showToast } from './toasts';
import { useTrust } from './trust';

/** Why the designer has nothing to show. */
export type Setback =
  | Exclude<Advice<never>, { kind: 'ok' | 'stopped' }>
  | { kind: 'needsModel' | 'outdated' };

interface Designer {
  setback?: Setback;
  /** A fix that waits for the person. `after` is absent while the cases run on it. */
  trial?: { fix: Fix; before: TestRun; after?: TestRun };
}

export const useDesigner: Store<Designer> = create((): Designer => ({}));

export function dismissSetback(): void {
  useDesigner.setState({ setback: undefined });
}

/** The default connection's answer. Nothing if there is none, and `onSetback` hears why. */
async function ask<Value>(
  question: Question<Value>,
  signal: AbortSignal,
  onSetback = (setback?: Setback): void => useDesigner.setState({ setback }),
): Promise<Value | undefined> {
  const isConnected = defaultConnection(useConnections.getState()) !== undefined;
  onSetback(isConnected ? undefined : { kind: 'needsModel' });
  if (!isConnected) return undefined;
  const advice = await consult((await loadModels()).modelFor(undefined), question, signal);
  if (advice.kind === 'ok') return advice.value;
  if (advice.kind !== 'stopped') onSetback(advice);
  return undefined;
}

/** Opens the model's draft as a new design, and says whether it did. */
export async function describeTask(
  task: string,
  signal: AbortSignal,
  onSetback: (setback?: Setback) => void,
): Promise<boolean> {
  const design = await ask(draftDesign(task), signal, onSetback);
  if (!design) return false;
  openNew(design);
  const { title, lines } = designerText.drafted;
  showToast({ topic: 'designer', tone: 'info', title, lines: [lines(design.cases.length)] });
  return true;
}

export function proposeMoreCases(): void {
  startTask('proposal', async (signal) => {
    const question = proposeCases(useDesign.getState().design, useBench.getState().run);
    const cases = await ask(question, signal);
    if (!cases) return;
    if (cases.length === 0) return announceCases(designerText.nothingNew);
    addCases(cases);
    showCases({ filter: { kind: 'unreviewed' } });
  });
}

/** Before and after may differ by the fix alone, and not by other edits or another model. */
async function isRepeatable(run: TestRun): Promise<boolean> {
  const { modelFor } = await loadModels();
  const agents = [undefined, ...run.design.agents];
  const models = new Set(agents.map((agent) => JSON.stringify(modelFor(agent).identity)));
  const hasSameModels = run.models.every((model) => models.has(JSON.stringify(model)));
  return hasSameModels && isRunOf(run, useDesign.getState().design);
}

/** Asks for a fix and runs every case on it. The design stays as it is. */
export function tryFix(): void {
  const before = useBench.getState().run;
  if (!before) return;
  startTask('fix', async (signal) => {
    if (!(await isRepeatable(before)))
      return useDesigner.setState({ setback: { kind: 'outdated' } });
    const fix = await ask(suggestFix(before), signal);
    if (!fix) return;
    useDesigner.setState({ trial: { fix, before } });
    changeBenchView({ pane: 'fix' });
    const after = await runCases(withFix(before.design, fix), before.repeats, signal);
    if (useDesigner.getState().trial?.fix === fix)
      useDesigner.setState({ trial: { fix, before, after } });
  });
}

export function discardFix(): void {
  if (useBench.getState().task === 'fix') stopTask();
  useDesigner.setState({ trial: undefined });
  changeBenchView({ pane: 'cases' });
}

/** One undo step. The run on the fix becomes a kept run like any other. */
export function acceptFix(): void {
  const { trial } = useDesigner.getState();
  const { design } = useDesign.getState();
  if (!trial?.after || !stillApplies(design, trial.fix)) return;
  const { agents, groups } = withFix(design, trial.fix);
  editDesign((draft) => void Object.assign(draft, { agents, groups }));
  discardFix();
  showRun(trial.after);
  void keepRun(useTrust.getState().designId, trial.after);
  showToast({ topic: 'designer', tone: 'info', title: designerText.fix.applied });
}

useTrust.subscribe(({ designId }, before) => {
  if (designId !== before.designId) useDesigner.setState({}, true);
});
useConnections.subscribe(dismissSetback);
useBench.subscribe(({ task }, before) => {
  if (task && !before.task) dismissSetback();
});
