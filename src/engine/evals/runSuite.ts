import type { Design } from '../design/schema';
import type { ModelIdentity } from '../model/reply';
import type { World } from '../run/scope';
import { Pacer } from './pacer';
import { tellingAttempt, type CaseResult, type TestRun } from './results';
import { runCase, type CaseOptions } from './runCase';

export const AT_A_TIME = 6;
/** If this many attempts end in a provider's error before any gets an answer, the rest would too. */
export const ERRORS_TO_HALT = 20;

interface SuiteOptions extends CaseOptions {
  repeats: number;
  /** Awaited before each attempt, so that a model that answers at once cannot freeze the page. */
  breathe?: () => Promise<void>;
}

export interface Suite {
  /** The run as it stands. Later attempts do not change what this returns. */
  snapshot: () => TestRun;
  isBackingOff: () => boolean;
  done: Promise<TestRun>;
}

/** Runs every case of a design, each apart from all others. */
export function runSuite(design: Design, outside: World, options: SuiteOptions): Suite {
  const { repeats, signal, breathe } = options;
  const { cases } = design;
  const startedAt = outside.now();
  const results = cases.map((): CaseResult => ({ attempts: [] }));
  const models = new Map<string, ModelIdentity>();
  const pacer = new Pacer(AT_A_TIME, outside.sleep);
  let isHalted = false;
  let next = 0;
  let errors = 0;
  let wasAnswered = false;

  const world: World = {
    ...outside,
    modelFor(agent) {
      const model = outside.modelFor(agent);
      models.set(JSON.stringify(model.identity), model.identity);
      return pacer.pace(model);
    },
  };

  async function work(): Promise<void> {
    // Every case has its first attempt before any has its second.
    while (!isHalted && next < cases.length * repeats) {
      const index = next++ % cases.length;
      await breathe?.();
      const testCase = cases[index];
      const outcome =
        testCase && !signal.aborted && (await runCase(design, testCase, world, options));
      if (!outcome) return;
      const { attempt, events } = outcome;
      const before = results[index] as CaseResult;
      const after = { ...before, attempts: [...before.attempts, attempt] };
      results[index] = tellingAttempt(after) === attempt ? { ...after, events } : after;

      wasAnswered ||= attempt.verdict !== 'error' && attempt.spent.calls > 0;
      if (attempt.verdict === 'error') errors++;
      const hasMore = next < cases.length * repeats;
      if (!wasAnswered && errors >= ERRORS_TO_HALT && hasMore) isHalted = true;
    }
  }

  const snapshot = (): TestRun => ({
    startedAt,
    ms: outside.now() - startedAt,
    design,
    repeats,
    models: [...models.values()],
    state: 'running',
    results: [...results],
  });
  const done = Promise.all(Array.from({ length: AT_A_TIME }, work)).then((): TestRun => {
    const ending = isHalted ? 'halted' : 'finished';
    return { ...snapshot(), state: signal.aborted ? 'stopped' : ending };
  });
  return { snapshot, isBackingOff: () => pacer.isBackingOff, done };
}
