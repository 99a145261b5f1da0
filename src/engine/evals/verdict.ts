import { straysIn } from '../design/caseNames';
import { findHolder, findTool, holdersNamedBy } from '../design/graph';
import type { Design } from '../design/schema';
import type { LogEvent } from '../log/events';
import { unmet as closedGates } from '../run/variables';
import { lastReplyOf, observe, type Observation } from './observe';
import { rescuesIn } from './rescues';
import type { Attempt, Cause } from './results';
import { expectedEndOf } from './routes';
import { spendingIn, type Pricing } from './spending';
import {
  asksFirstCallOnly,
  expectsNothing,
  startOf,
  strayExpectation,
  type Expectation,
  type TestCase,
} from './testCase';

const REPLY_KEPT = 300;

/** What makes a case fail before any model is asked. */
export function faultsOf(design: Design, testCase: TestCase): Cause[] {
  const faults = holdersNamedBy(testCase).flatMap((id): Cause[] =>
    findHolder(design, id) ? [] : [{ kind: 'noSuchAgent', id }],
  );
  for (const { name, meant } of straysIn(design, testCase))
    if (meant !== undefined) faults.push({ kind: 'misspelt', name, meant });
  const key = strayExpectation(testCase);
  if (key !== undefined) faults.push({ kind: 'unknownKey', key });
  const isEmpty = !testCase.messages.some(
    ({ content, tool_calls }) => content?.trim() || tool_calls?.length,
  );
  return isEmpty ? [{ kind: 'noMessages' }, ...faults] : faults;
}

/** A pure view of the events that the case's run added to its history. */
export function judge(
  design: Design,
  testCase: TestCase,
  events: LogEvent[],
  priceOf?: Pricing,
): Attempt {
  const seen = observe(design, startOf(design, testCase), events);
  const last = lastReplyOf(seen);
  const failure = events.flatMap((event) => (event.type === 'reply' && event.failure) || [])[0];
  const causes: Cause[] = failure
    ? [{ kind: 'provider', failure }]
    : causesOf(design, testCase, events, seen);
  const verdict = causes.length > 0 ? 'failed' : 'passed';

  // A transfer that was only asked for counts as made where the case looks no further.
  const asked = asksFirstCallOnly(testCase) ? last?.calls[0]?.edge?.to : undefined;
  const expected = expectedEndOf(design, testCase);
  const groupMeant = last?.groups.find((group) => group === expected);
  return {
    verdict: failure ? 'error' : verdict,
    causes,
    path: asked === undefined ? seen.path : [...seen.path, asked],
    expected,
    actual: asked ?? groupMeant ?? last?.agent,
    reply: Array.from(last?.text.slice(0, 2 * REPLY_KEPT) ?? '')
      .slice(0, REPLY_KEPT)
      .join(''),
    spent: spendingIn(events, priceOf),
    ms: (events.at(-1)?.at ?? 0) - (events[0]?.at ?? 0),
  };
}

function causesOf(
  design: Design,
  testCase: TestCase,
  events: LogEvent[],
  seen: Observation,
): Cause[] {
  const faults = faultsOf(design, testCase);
  if (faults.length > 0) return faults;
  const missed = [...unmet(testCase.expect, seen)];
  // No reply is not a reply without a call, and a case that expects nothing still needs an answer.
  const lacksReply = testCase.expect.firstCall === null && seen.replies.length === 0;
  if (seen.isBlocked && (lacksReply || expectsNothing(testCase))) missed.push({ kind: 'blocked' });
  const all = [
    ...rescuesIn(design, events, seen),
    ...gatedFirstCalls(design, testCase, seen),
    ...missed,
    ...(missed.length > 0 ? events.flatMap(explanationBy) : []),
  ];
  return [...new Map(all.map((cause) => [JSON.stringify(cause), cause])).values()];
}

/** A case that asks only for the first call is stopped before any gate is checked. */
function gatedFirstCalls(design: Design, testCase: TestCase, { replies }: Observation): Cause[] {
  if (!asksFirstCallOnly(testCase)) return [];
  const variables = { ...design.variables, ...testCase.variables };
  return (replies[0]?.calls ?? []).flatMap(({ name, edge, isOwn }): Cause[] => {
    const called = (isOwn ? findTool(design, name) : edge) ?? {};
    return closedGates(called, variables).length > 0 ? [{ kind: 'notOffered', tool: name }] : [];
  });
}

function* unmet(expect: Expectation, seen: Observation): Generator<Cause> {
  const { path, replies, calls } = seen;
  const { agent, firstCall, contains } = expect;
  const last = lastReplyOf(seen);
  if (agent !== undefined && last?.agent !== agent && !last?.groups.includes(agent))
    yield { kind: 'agent', expected: agent, actual: last?.agent };
  if (expect.path?.length && JSON.stringify(expect.path) !== JSON.stringify(path))
    yield { kind: 'path', expected: expect.path, actual: path };

  const first: (string | null)[] = replies[0]?.calls[0]?.names ?? [null];
  if (firstCall !== undefined && !first.includes(firstCall))
    yield { kind: 'firstCall', expected: firstCall, actual: first[0] ?? null };
  const called = new Set(calls.flatMap(({ names }) => names));
  for (const tool of expect.calls ?? []) if (!called.has(tool)) yield { kind: 'notCalled', tool };
  for (const tool of expect.neverCalls ?? []) if (called.has(tool)) yield { kind: 'called', tool };
  if (contains && !last?.text.includes(contains)) yield { kind: 'contains', text: contains };
}

function explanationBy(event: LogEvent): Cause[] {
  if (event.type === 'blocked') return [{ kind: 'blocked' }];
  if (event.type !== 'notice' || event.notice.kind !== 'announced') return [];
  return [{ kind: 'announced', agent: event.notice.agent }];
}
