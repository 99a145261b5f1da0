import { edgeKey } from '../design/graph';
import { memoByIdentity } from '../memo';
import { statusOf, type Attempt, type Spending, type Status, type TestRun } from './results';
import { stepsOf } from './routes';
import { totalOf } from './spending';

const Z_95 = 1.959964;

/** The 95% Wilson score interval of a pass rate. */
export function wilson(passed: number, total: number): [low: number, high: number] {
  if (total === 0) return [0, 1];
  const squared = Z_95 ** 2;
  const centre = (passed + squared / 2) / (total + squared);
  const half =
    (Z_95 * Math.sqrt((passed * (total - passed)) / total + squared / 4)) / (total + squared);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

export interface Summary {
  cases: Record<Status, number>;
  attempts: Record<Attempt['verdict'], number>;
  spent: Spending;
}

function attemptsOf({ results }: TestRun): Attempt[] {
  return results.flatMap(({ attempts }) => attempts);
}

/** A provider's error says nothing about the routing. */
function judgedAttemptsOf(run: TestRun): Attempt[] {
  return attemptsOf(run).filter(({ verdict, spent }) => verdict !== 'error' && spent.calls > 0);
}

export const summaryOf: (run: TestRun) => Summary = memoByIdentity((run) => {
  const cases = { passed: 0, failed: 0, flaky: 0, error: 0, notRun: 0 };
  const attempts = { passed: 0, failed: 0, error: 0 };
  const all = attemptsOf(run);
  for (const result of run.results) cases[statusOf(result, run.repeats)]++;
  for (const { verdict } of all) attempts[verdict]++;
  return { cases, attempts, spent: totalOf(all.map(({ spent }) => spent)) };
});

/** How often each expected agent (the outer key) met each actual one. `undefined`: nobody replied. */
export type Confusion = Map<string, Map<string | undefined, number>>;

export function confusionOf(run: TestRun): Confusion {
  const matrix: Confusion = new Map();
  for (const { expected, actual } of judgedAttemptsOf(run)) {
    if (expected === undefined) continue;
    const row = matrix.get(expected) ?? new Map<string | undefined, number>();
    matrix.set(expected, row.set(actual, (row.get(actual) ?? 0) + 1));
  }
  return matrix;
}

export interface Traffic {
  from: string;
  to: string;
  crossings: number;
  /** Attempts whose last crossing was this one, and that ended with the wrong agent. */
  misroutes: number;
  /** Attempts that should have ended at `to`, and never left `from`. */
  missed: number;
}

export const trafficOf: (run: TestRun) => Traffic[] = memoByIdentity((run) => {
  const ways = new Map<string, Traffic>();
  const way = (from: string, to: string): Traffic => {
    const key = edgeKey(from, to);
    const traffic = ways.get(key) ?? { from, to, crossings: 0, misroutes: 0, missed: 0 };
    ways.set(key, traffic);
    return traffic;
  };
  for (const { path, expected, actual } of judgedAttemptsOf(run)) {
    const steps = stepsOf(path);
    for (const step of steps) way(...step).crossings++;
    if (expected === undefined || expected === actual) continue;
    const [start = expected] = path;
    const last = steps.at(-1);
    if (last) way(...last).misroutes++;
    else if (start !== expected) way(start, expected).missed++;
  }
  return [...ways.values()];
});
