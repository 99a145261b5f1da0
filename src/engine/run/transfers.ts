import { nameOf } from '../design/graph';
import type { HandoffTools } from '../design/handoffTools';
import { DEFAULT_MAX_REPEATS, type Agent, type Handoff } from '../design/schema';
import type { JsonObject } from '../json';
import type { NewEvent } from '../log/events';
import { findLoop, isNewCall, signOf } from '../log/progress';
import { variablesOf } from '../log/state';
import { approveChange } from './approval';
import { fallbackFrom } from './fallback';
import { judgeTransfer, type Attempt } from './judgeTransfer';
import { failure, recordChanges, recordResult, type Result } from './results';
import { concluded, runScript, type ToolOutcome } from './runTool';
import { record, type Scope } from './scope';
import { prepareContext } from './summary';

/** What comes of the one attempt in a reply that is acted on. */
interface Settlement {
  attempt: Attempt;
  result: Result;
  handoff?: NewEvent<'handoff'>;
  changes?: JsonObject;
}

const SUPERSEDED = failure(
  'superseded',
  'Not followed: only the first valid transfer in a reply counts.',
);

/** Follows the first valid transfer or, if a target was unknown, the fallback (R7, R8). */
export async function settleTransfers(
  scope: Scope,
  agent: Agent,
  handoffs: HandoffTools,
  attempts: Attempt[],
): Promise<void> {
  const judged = attempts.map((attempt) => ({
    attempt,
    ...judgeTransfer(scope, handoffs, attempt),
  }));
  const valid = judged.find((each) => 'edge' in each);
  const lost = judged
    .filter((each) => 'refusal' in each)
    .find(({ refusal }) => refusal.status === 'unknown');

  let settlement: Settlement | undefined;
  if (valid) settlement = await cross(scope, valid.attempt, valid.edge, valid.input);
  else if (lost) settlement = await rescue(scope, agent.id, lost.attempt, lost.refusal);

  // Nothing is awaited from here on, so Stop cannot part a handoff from its result.
  for (const each of judged) {
    const refusal = 'refusal' in each ? each.refusal : SUPERSEDED;
    answer(scope, each.attempt, each.attempt === settlement?.attempt ? settlement.result : refusal);
  }
  if (!settlement?.handoff) return;
  const { handoff, changes = {} } = settlement;
  const { from, to, via } = handoff;
  record(scope, {
    ...handoff,
    sign: via === 'edge' ? signOf(scope.thread.progress, handoff) : undefined,
  });
  recordChanges(scope, changes, { kind: 'handoff', from, to });
}

async function cross(
  scope: Scope,
  attempt: Attempt,
  edge: Handoff,
  input: JsonObject,
): Promise<Settlement> {
  const { from, to, maxRepeats = DEFAULT_MAX_REPEATS } = edge;
  const { progress } = scope.thread;
  // A script's own success is not logged yet, but it is progress all the same.
  const progressed = attempt.script && isNewCall(progress, attempt.call);
  const cycle = progressed ? undefined : findLoop(progress, edge, maxRepeats);
  if (cycle) {
    record(scope, { type: 'loop', cycle, via: 'edge', maxRepeats });
    const refusal = failure('loop', 'Transfer refused: the conversation is going round in a loop.');
    return rescue(scope, from, attempt, refusal);
  }

  const approved = await approveChange(scope, edge, input);
  if (approved === false) {
    return {
      attempt,
      result: failure('denied', 'The user denied this transfer. You keep the conversation.'),
    };
  }
  const effects = await effectsOf(scope, edge, input);
  if (!effects.ok)
    return { attempt, result: failure('error', `The transfer failed. ${effects.error}`) };
  const context = await prepareContext(scope, from, to, edge.context);
  const given = Object.keys(input).length > 0 ? input : undefined;
  return {
    attempt,
    result: {
      status: 'transferred',
      content: JSON.stringify({ assistant: nameOf(scope.run.design, to) }),
    },
    handoff: {
      type: 'handoff',
      from,
      to,
      via: 'edge',
      call: attempt.call.id,
      input: given,
      approved,
      ...context,
    },
    changes: effects.changes,
  };
}

function effectsOf(
  { run, thread }: Scope,
  { code, set }: Handoff,
  input: JsonObject,
): Promise<ToolOutcome> {
  const variables = variablesOf(run.design, thread);
  const work: Promise<ToolOutcome> = code?.trim()
    ? runScript(code, input, variables, run.world.runners, run.signal)
    : Promise.resolve({ ok: true, content: '', changes: {} });
  return concluded(work, set, variables);
}

async function rescue(
  scope: Scope,
  from: string,
  attempt: Attempt,
  refusal: Result,
): Promise<Settlement> {
  const handoff = await fallbackFrom(scope, from, attempt.call.id);
  if (!handoff) return { attempt, result: refusal };
  if (handoff === 'denied') {
    const content = `${refusal.content} The user denied a transfer to the fallback. You keep the conversation.`;
    return { attempt, result: { ...refusal, content } };
  }
  const cause = refusal.status === 'loop' ? refusal.content : 'Error: There is no such target.';
  const content = `${cause} ${nameOf(scope.run.design, handoff.to)} takes over and answers.`;
  return { attempt, result: { status: refusal.status, content }, handoff };
}

function answer(scope: Scope, { call, script }: Attempt, result: Result): void {
  if (!script) return recordResult(scope, call, result);
  // The script itself succeeded, whatever became of its transfer.
  const said = result.status === 'transferred' && script.content ? [] : [result.content];
  const content = [script.content, ...said].filter(Boolean).join('\n');
  recordResult(scope, call, { status: 'ok', content }, script.startedAt);
}
