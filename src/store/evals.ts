import { create } from 'zustand';
import type { Design } from '../engine/design/schema';
import type { TestRun } from '../engine/evals/results';
import { runSuite } from '../engine/evals/runSuite';
import { summaryOf } from '../engine/evals/statistics';
import { evalsText } from '../i18n/evals';
import { breathe, loadBenchWorld, loadPricing } from './benchWorld';
import { changeBenchView, PAGE_SIZE, showCases, useBenchView } from './cases';
import { useDesign } from './design';
import { findRun, keepRun, refreshKeptRuns, useKeptRuns } from './keptRuns';
import type { Store } from './store';
import { showToast } from './toasts';
import { useTrust } from './trust';
import { showPanel } from './view';

const SHOW_EVERY_MS = 200;
const KEEP_EVERY_MS = 10_000;

type Task = 'tests' | 'proposal' | 'fix';

interface Bench {
  /** The run whose results are shown. It may be under way, or an old one. */
  run?: TestRun;
  /** One at a time, so that one Stop ends whatever is spending money. */
  task?: Task;
  /** Present while cases are running, for the tests or for a fix. */
  progress?: { done: number; total: number; isBackingOff: boolean };
  repeats: number;
  /** For the next run alone. */
  liveTools: boolean;
}

export const useBench: Store<Bench> = create((): Bench => ({ repeats: 1, liveTools: false }));

let aborter: AbortController | undefined;

export function setBenchOptions(options: Partial<Pick<Bench, 'repeats' | 'liveTools'>>): void {
  useBench.setState(options);
}

export function stopTask(): void {
  aborter?.abort();
}

export function startTask(task: Task, work: (signal: AbortSignal) => Promise<void>): void {
  if (useBench.getState().task) return;
  const own = (aborter = new AbortController());
  useBench.setState({ task });
  void work(own.signal)
    .catch((error: unknown) => {
      own.abort();
      const lines = [String(error)];
      showToast({ topic: 'testRun', tone: 'error', title: evalsText.crashed, lines });
    })
    .finally(() => useBench.setState({ task: undefined, progress: undefined }));
}

/** Runs a design's cases with the browser's models, and shows how far it has got. */
export async function runCases(
  design: Design,
  repeats: number,
  signal: AbortSignal,
  onProgress?: (run: TestRun) => void,
): Promise<TestRun> {
  const { liveTools } = useBench.getState();
  const total = design.cases.length * repeats;
  useBench.setState({ liveTools: false, progress: { done: 0, total, isBackingOff: false } });
  // Live tools put their questions there.
  if (liveTools) showPanel('chat');
  const [world, priceOf] = await Promise.all([loadBenchWorld(), loadPricing()]);
  const suite = runSuite(design, world, { repeats, liveTools, signal, priceOf, breathe });
  const timer = setInterval(() => {
    const run = suite.snapshot();
    const { passed, failed, error } = summaryOf(run).attempts;
    const done = passed + failed + error;
    useBench.setState({ progress: { done, total, isBackingOff: suite.isBackingOff() } });
    onProgress?.(run);
  }, SHOW_EVERY_MS);
  return suite.done.finally(() => clearInterval(timer));
}

export function runTests(): void {
  startTask('tests', async (signal) => {
    const { designId } = useTrust.getState();
    useBench.setState({ run: undefined });
    if (useBenchView.getState().pane === 'fix') changeBenchView({ pane: 'cases' });

    const isOpen = (): boolean => designId === useTrust.getState().designId;
    let keptAt = 0;
    const { design } = useDesign.getState();
    const run = await runCases(design, useBench.getState().repeats, signal, (partial) => {
      if (isOpen()) useBench.setState({ run: partial });
      if (partial.ms - keptAt < KEEP_EVERY_MS) return;
      keptAt = partial.ms;
      void keepRun(designId, partial);
    });
    if (isOpen()) showRun(run);
    void keepRun(designId, run);
  });
}

/** In a long table, the cases that did not pass would be hard to find, so they are shown alone. */
export function showRun(run: TestRun): void {
  useBench.setState({ run });
  const { failed, flaky, error } = summaryOf(run).cases;
  const isNarrowed = run.results.length > PAGE_SIZE && failed + flaky + error > 0;
  changeBenchView({ filter: { kind: isNarrowed ? 'notPassed' : 'all' }, offset: 0 });
}

export async function showKeptRun(startedAt: number): Promise<void> {
  const run = await findRun(startedAt);
  if (run && useBench.getState().task !== 'tests') showRun(run);
}

async function showLatestKept(): Promise<void> {
  await refreshKeptRuns();
  const [latest] = useKeptRuns.getState();
  const run = latest && (await findRun(latest.startedAt));
  useBench.setState((bench) => (bench.run || bench.task ? bench : { run }));
}

useTrust.subscribe(({ designId }, before) => {
  if (designId === before.designId) return;
  stopTask();
  useBench.setState({ run: undefined, liveTools: false });
  useKeptRuns.setState([], true);
  showCases();
  void showLatestKept();
});
void showLatestKept();
