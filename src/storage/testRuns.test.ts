import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { benchRun, said } from '../engine/testing/benchRun';
import { agents } from '../engine/testing/scriptedChat';
import { syncDesign } from './designs';
import { removeDesign } from './removal';
import { listRuns, loadRun, RUNS_KEPT, storeRun } from './testRuns';
import { newCopy } from './workingCopy';

async function stored(reply = 'Yes.') {
  const cases = [said('1', { contains: 'Yes' }), said('2', { contains: 'No' })];
  const { run } = await benchRun({ agents: agents('a'), cases }, () => reply);
  const copy = newCopy(run.design, true);
  await syncDesign(copy);
  return { id: copy.id, run };
}

test('only the latest runs are kept', async () => {
  const { id, run } = await stored();
  for (let startedAt = 0; startedAt <= RUNS_KEPT; startedAt++)
    await storeRun(id, { ...run, startedAt });
  const headers = await listRuns(id);
  expect(headers).toHaveLength(RUNS_KEPT);
  expect(headers[0]).toMatchObject({ startedAt: RUNS_KEPT, passed: 1, total: 2 });
  expect([await loadRun(id, 0), await loadRun(id, 1)]).toEqual([
    undefined,
    { ...run, startedAt: 1 },
  ]);
});

test('where room is short, a failure keeps its conversation before a pass does', async () => {
  const { id, run } = await stored('Yes '.repeat(300_000));
  await storeRun(id, run);
  const { results } = (await loadRun(id, run.startedAt))!;
  expect(
    results.map(({ attempts, events }) => [attempts[0]!.verdict, events !== undefined]),
  ).toEqual([
    ['passed', false],
    ['failed', true],
  ]);
});

test('runs go with their design, and come back with it', async () => {
  const { id, run } = await stored();
  await storeRun(id, run);
  const putBack = await removeDesign(id);
  expect(await storeRun(id, { ...run, startedAt: 5 })).toBe(false);
  expect([await listRuns(id), await loadRun(id, run.startedAt)]).toEqual([[], undefined]);
  await putBack();
  expect(await listRuns(id)).toHaveLength(1);
});
