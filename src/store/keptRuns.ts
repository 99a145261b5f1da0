import { create } from 'zustand';
import type { TestRun } from '../engine/evals/results';
import { evalsText } from '../i18n/evals';
import type { TestRunHeader } from '../storage/database';
import { headerOfRun, listRuns, loadRun, RUNS_KEPT, storeRun } from '../storage/testRuns';
import { heldCopy } from './openDesign';
import { save, saveAll } from './saving';
import type { Store } from './store';
import { showToast } from './toasts';
import { useTrust } from './trust';

/** The open design's runs, the latest first. */
export const useKeptRuns: Store<TestRunHeader[]> = create((): TestRunHeader[] => []);

/** Runs that the database refused. They last as long as the tab. */
let unstored: { designId: string; run: TestRun }[] = [];

function unstoredRuns(designId: string): TestRun[] {
  return unstored.flatMap((each) => (each.designId === designId ? each.run : []));
}

/** A run that is under way is kept as a stopped one, which is what a reload would make it. */
export async function keepRun(designId: string, run: TestRun): Promise<void> {
  const isRunning = run.state === 'running';
  const copy = heldCopy(designId);
  // A run needs its design, which another tab may have deleted.
  if (copy) save(copy);
  await saveAll();
  const kept: TestRun = isRunning ? { ...run, state: 'stopped' } : run;
  const isLost = await storeRun(designId, kept).then(
    (isStored) => !isStored && copy !== undefined,
    () => true,
  );
  if (isRunning) return;
  if (isLost) {
    unstored = [{ designId, run }, ...unstored].slice(0, RUNS_KEPT);
    showToast({ topic: 'testRun', tone: 'error', title: evalsText.notKept });
  }
  await refreshKeptRuns();
}

export async function refreshKeptRuns(): Promise<void> {
  const { designId } = useTrust.getState();
  const stored = await listRuns(designId).catch(() => []);
  if (designId !== useTrust.getState().designId) return;
  const all = [...stored, ...unstoredRuns(designId).map(headerOfRun)];
  const headers = [...new Map(all.map((header) => [header.startedAt, header])).values()];
  useKeptRuns.setState(
    headers.sort((one, other) => other.startedAt - one.startedAt),
    true,
  );
}

export async function findRun(startedAt: number): Promise<TestRun | undefined> {
  const { designId } = useTrust.getState();
  const held = unstoredRuns(designId).find((run) => run.startedAt === startedAt);
  const run = held ?? (await loadRun(designId, startedAt).catch(() => undefined));
  return designId === useTrust.getState().designId ? run : undefined;
}
