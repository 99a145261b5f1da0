import type { Design } from '../design/schema';
import type { LogEvent } from '../log/events';
import type { Failure, ModelIdentity } from '../model/reply';

/** Why a case did not pass. Agents and groups are given by id. */
export type Cause =
  // The case cannot run.
  | { kind: 'noMessages' }
  | { kind: 'noSuchAgent'; id: string }
  | { kind: 'unknownKey'; key: string }
  | { kind: 'misspelt'; name: string; meant: string }
  | { kind: 'noStandIn'; tool: string }
  // Rescues (T3).
  | { kind: 'fallback'; from: string; to: string }
  | { kind: 'loop'; cycle: string[] }
  | { kind: 'repeatedCall'; agent: string; tool: string }
  | { kind: 'turnLimit' | 'callCap' }
  | { kind: 'unknownTool' | 'notOffered'; tool: string }
  | { kind: 'severalHandoffs'; tools: string[] }
  | { kind: 'selectorFailed' | 'stopScriptFailed'; group: string }
  | { kind: 'guardrailFailed'; detail: string }
  // Expectations (T2).
  | { kind: 'agent'; expected: string; actual?: string }
  | { kind: 'path'; expected: string[]; actual: string[] }
  | { kind: 'firstCall'; expected: string | null; actual: string | null }
  | { kind: 'notCalled' | 'called'; tool: string }
  | { kind: 'contains'; text: string }
  // What explains an unmet expectation.
  | { kind: 'blocked' }
  | { kind: 'announced'; agent: string }
  | { kind: 'provider'; failure: Failure };

export interface Spending {
  calls: number;
  input: number;
  output: number;
  /** Calls for which the provider gave no token counts. */
  unmetered: number;
  /** In US dollars, of the calls that have a price. */
  cost: number;
  unpriced: number;
}

/** One run of one case. */
export interface Attempt {
  verdict: 'passed' | 'failed' | 'error';
  causes: Cause[];
  path: string[];
  /** Where the case should end, if it says, and where it did. */
  expected?: string;
  actual?: string;
  /** The start of the last reply. */
  reply: string;
  spent: Spending;
  ms: number;
}

export interface CaseResult {
  attempts: Attempt[];
  /** The conversation of the attempt that `tellingAttempt` picks. */
  events?: LogEvent[];
}

export interface TestRun {
  /** Also tells it from the design's other runs. */
  startedAt: number;
  ms: number;
  /** As it was, with its cases. */
  design: Design;
  repeats: number;
  models: ModelIdentity[];
  /** `halted`: the provider answered none of the first cases. */
  state: 'running' | 'finished' | 'stopped' | 'halted';
  /** One for each of the design's cases. */
  results: CaseResult[];
}

export type Status = 'passed' | 'failed' | 'flaky' | 'error' | 'notRun';

export function countOf({ attempts }: CaseResult, verdict: Attempt['verdict']): number {
  return attempts.filter((attempt) => attempt.verdict === verdict).length;
}

/** A case passes only if every one of its attempts ran and passed. */
export function statusOf(result: CaseResult, repeats: number): Status {
  const passed = countOf(result, 'passed');
  if (countOf(result, 'failed') > 0) return passed > 0 ? 'flaky' : 'failed';
  if (countOf(result, 'error') > 0) return 'error';
  return passed === repeats ? 'passed' : 'notRun';
}

export function isFailure(status: Status): boolean {
  return status === 'failed' || status === 'flaky';
}

/** The first that failed, else the first error, else the first. */
export function tellingAttempt({ attempts }: CaseResult): Attempt | undefined {
  const first = (verdict: Attempt['verdict']): Attempt | undefined =>
    attempts.find((attempt) => attempt.verdict === verdict);
  return first('failed') ?? first('error') ?? attempts[0];
}

export function isSimulated({ models }: Pick<TestRun, 'models'>): boolean {
  return models.some(({ api }) => api === 'demo');
}
