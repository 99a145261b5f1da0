import { outcomesOf, type Outcome } from '../../engine/evals/compare';
import type { TestRun } from '../../engine/evals/results';
import { askOf, keysOf, type TestCase } from '../../engine/evals/testCase';
import type { Filter } from '../../store/cases';

export interface ShownCase {
  index: number;
  testCase: TestCase;
  outcome: Outcome | undefined;
}

interface Choice {
  filter: Filter;
  search: string;
  /** Stays in the table whatever is typed into it. */
  pinned: number | undefined;
}

/** The design's cases, each with its outcome if the run had that very case. */
export function shownCases(
  cases: TestCase[],
  run: TestRun | undefined,
  { filter, search, pinned }: Choice,
): ShownCase[] {
  const keys = keysOf(cases);
  const outcomes = run && outcomesOf(run);
  const sought = search.trim().toLowerCase();
  const isFound = (testCase: TestCase): boolean =>
    sought === '' || `${testCase.name ?? ''}\n${askOf(testCase)}`.toLowerCase().includes(sought);
  return cases
    .map((testCase, index) => ({ index, testCase, outcome: outcomes?.get(keys[index] ?? '') }))
    .filter((each) => each.index === pinned || (matches(filter, each) && isFound(each.testCase)));
}

function matches(filter: Filter, { testCase, outcome }: ShownCase): boolean {
  const status = outcome?.status ?? 'notRun';
  switch (filter.kind) {
    case 'all':
      return true;
    case 'unreviewed':
      return testCase.modelLabelled === true;
    case 'notPassed':
      return status !== 'passed';
    case 'route':
      return (outcome?.result.attempts ?? []).some(
        ({ verdict, expected, actual }) =>
          verdict !== 'error' && expected === filter.expected && actual === filter.actual,
      );
    default:
      return status === filter.kind;
  }
}
