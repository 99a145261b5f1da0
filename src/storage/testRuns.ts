import { statusOf, type TestRun } from '../engine/evals/results';
import { summaryOf } from '../engine/evals/statistics';
import { partsOf, transact, type TestRunHeader } from './database';

/** For each design. The oldest go first. */
export const RUNS_KEPT = 20;
/** Of conversations in one run, as JSON. Verdicts are kept for every case. */
const CHARACTERS_KEPT = 2_000_000;

export function headerOfRun(run: TestRun): TestRunHeader {
  const { startedAt, models, repeats, state, results } = run;
  const { passed } = summaryOf(run).cases;
  const total = results.length;
  return { startedAt, models, repeats, state, passed, total };
}

/** Conversations are the bulk of a run, so those of failures get the room first. */
function slimmed(run: TestRun): TestRun {
  const results = run.results.map(({ attempts }) => ({ attempts }));
  const places = [...run.results.entries()];
  const [passed, others] = [true, false].map((wanted) =>
    places.filter(([, result]) => (statusOf(result, run.repeats) === 'passed') === wanted),
  );
  let room = CHARACTERS_KEPT;
  for (const [index, result] of [others ?? [], passed ?? []].flat()) {
    room -= JSON.stringify(result.events ?? []).length;
    if (room < 0) break;
    results[index] = result;
  }
  return { ...run, results };
}

/** Says whether it did. A design that the database does not have gets no runs. */
export function storeRun(designId: string, run: TestRun): Promise<boolean> {
  const [header, slim] = [headerOfRun(run), slimmed(run)];
  return transact('readwrite', async (tx) => {
    if ((await tx.objectStore('designHeaders').count(designId)) === 0) return false;
    const [headers, runs] = [tx.objectStore('testRunHeaders'), tx.objectStore('testRuns')];
    await headers.put(header, [designId, run.startedAt]);
    await runs.put(slim, [designId, run.startedAt]);
    for (const key of (await headers.getAllKeys(partsOf(designId))).slice(0, -RUNS_KEPT)) {
      await headers.delete(key);
      await runs.delete(key);
    }
    return true;
  });
}

/** The latest first. */
export async function listRuns(designId: string): Promise<TestRunHeader[]> {
  const headers = await transact('readonly', (tx) =>
    tx.objectStore('testRunHeaders').getAll(partsOf(designId)),
  );
  return headers.reverse();
}

export function loadRun(designId: string, startedAt: number): Promise<TestRun | undefined> {
  return transact('readonly', (tx) => tx.objectStore('testRuns').get([designId, startedAt]));
}
