import stringify from 'safe-stable-stringify';
import type { Design } from '../design/schema';
import { designHash } from '../log/designHash';
import { memoByIdentity } from '../memo';
import { isFailure, statusOf, type CaseResult, type Status, type TestRun } from './results';
import { keysOf, type TestCase } from './testCase';

export interface Outcome {
  testCase: TestCase;
  result: CaseResult;
  status: Status;
}

/** A run's outcomes, under the keys that `keysOf` gives. */
export const outcomesOf: (run: TestRun) => Map<string, Outcome> = memoByIdentity((run) => {
  const { cases } = run.design;
  return new Map(
    keysOf(cases).map((key, index) => {
      const result = run.results[index] as CaseResult;
      const status = statusOf(result, run.repeats);
      return [key, { testCase: cases[index] as TestCase, result, status }];
    }),
  );
});

/** A design that was stored and read again may have its keys in another order. */
const sortedHash = memoByIdentity((design: Design) =>
  designHash(JSON.parse(stringify({ ...design, cases: [] }) ?? '') as Design),
);

/** Apart from its cases and its layout. */
export function isSameDesign(one: Design, other: Design): boolean {
  return sortedHash(one) === sortedHash(other);
}

/** Whether a run tested this very design, with these very cases. */
export function isRunOf(run: TestRun, design: Design): boolean {
  const [then, now] = [keysOf(run.design.cases), keysOf(design.cases)];
  const hasSameCases = then.length === now.length && then.every((key, index) => key === now[index]);
  return hasSameCases && isSameDesign(run.design, design);
}

/** `unknown`: one of the runs lacks the case, did not get to it or met a provider's error. */
export type Change = 'broken' | 'fixed' | 'unchanged' | 'unknown';

export interface Pair {
  testCase: TestCase;
  before?: Outcome;
  after?: Outcome;
}

export function compareRuns(earlier: TestRun, later: TestRun): Record<Change, Pair[]> {
  const [befores, afters] = [outcomesOf(earlier), outcomesOf(later)];
  const changes: Record<Change, Pair[]> = { broken: [], fixed: [], unchanged: [], unknown: [] };
  for (const [key, { testCase }] of new Map([...befores, ...afters])) {
    const [before, after] = [befores.get(key), afters.get(key)];
    changes[changeBetween(before?.status, after?.status)].push({ testCase, before, after });
  }
  return changes;
}

function changeBetween(before: Status = 'notRun', after: Status = 'notRun'): Change {
  if (![before, after].every((status) => status === 'passed' || isFailure(status)))
    return 'unknown';
  if (isFailure(before) === isFailure(after)) return 'unchanged';
  return isFailure(before) ? 'fixed' : 'broken';
}
