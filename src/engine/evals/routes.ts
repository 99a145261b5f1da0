import { edgeKey, findGroup, handoffsFrom, participantsOf } from '../design/graph';
import type { Design, Handoff } from '../design/schema';
import { memoByIdentity } from '../memo';
import { edgeNamed } from './callNames';
import type { TestRun } from './results';
import { asksFirstCallOnly, startOf, type TestCase } from './testCase';

// What the cases mean to happen, read from the design without running anything.

/** Where a case should end, if it says. */
export function expectedEndOf(design: Design, testCase: TestCase): string | undefined {
  const { agent, path, firstCall } = testCase.expect;
  if (!asksFirstCallOnly(testCase)) return agent ?? path?.at(-1);
  const start = startOf(design, testCase);
  if (firstCall == null) return start;
  return edgeNamed(design, start, firstCall)?.to;
}

const searches = memoByIdentity(
  (_design: Design) => new Map<string, Map<string, string | undefined>>(),
);

/** For each holder, who comes before it on a shortest way from `start`. */
function waysFrom(design: Design, start: string): Map<string, string | undefined> {
  const known = searches(design).get(start);
  if (known) return known;
  const before = new Map<string, string | undefined>([[start, undefined]]);
  for (const id of before.keys()) {
    const onward = [
      ...handoffsFrom(design, id).map(({ to }) => to),
      ...participantsOf(design, id),
      findGroup(design, id)?.then ?? id,
    ];
    for (const next of onward) if (!before.has(next)) before.set(next, id);
  }
  searches(design).set(start, before);
  return before;
}

/** The case's `path`, or else a shortest way to where it should end. */
function expectedRouteOf(design: Design, testCase: TestCase): string[] {
  if (testCase.expect.path?.length) return testCase.expect.path;
  const start = startOf(design, testCase);
  const end = expectedEndOf(design, testCase) ?? start;
  if (design.handoffs === 'all') return [...new Set([start, end])];
  const before = waysFrom(design, start);
  const route = [end];
  for (let id = before.get(end); id !== undefined; id = before.get(id)) route.push(id);
  return route.reverse();
}

export function stepsOf(path: string[]): [from: string, to: string][] {
  return path.slice(1).map((to, index) => [path[index] as string, to]);
}

/** The model calls of one pass if all goes as expected. Tools and detours add to it. */
export function estimateCalls(design: Design): number {
  const callsOf = (id: string): number => participantsOf(design, id).length || 1;
  return design.cases
    .flatMap((testCase) =>
      asksFirstCallOnly(testCase) ? 1 : expectedRouteOf(design, testCase).map(callsOf),
    )
    .reduce((sum, calls) => sum + calls, 0);
}

/** The edges that no case expects, and that none crossed in `run`. With `"all"`, the entry's. */
export function uncoveredEdges(design: Design, run?: TestRun): Handoff[] {
  const paths = [
    ...design.cases.map((testCase) => expectedRouteOf(design, testCase)),
    ...(run?.results ?? []).flatMap(({ attempts }) => attempts.map(({ path }) => path)),
  ];
  const covered = new Set(paths.flatMap((path) => stepsOf(path).map((step) => edgeKey(...step))));
  const edges = design.handoffs === 'all' ? handoffsFrom(design, design.entry) : design.handoffs;
  return edges.filter(({ from, to }) => !covered.has(edgeKey(from, to)));
}
