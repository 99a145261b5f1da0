import { keyAskedBy, type HandoffTools } from '../design/handoffTools';
import type { Handoff } from '../design/schema';
import type { JsonObject } from '../json';
import { argumentsOf } from '../log/arguments';
import { floorOf, variablesOf } from '../log/state';
import type { ToolCall } from '../model/reply';
import { badJson, failure, gated, type Result } from './results';
import { argumentFault } from './runTool';
import type { Scope } from './scope';
import type { ScriptTransfer } from './toolCalls';
import { unmet } from './variables';

/** A call that asks for a transfer, by its name or through what its script returned. */
export interface Attempt {
  call: ToolCall;
  script?: ScriptTransfer;
}

export type Judgement = { edge: Handoff; input: JsonObject } | { refusal: Result };

const NO_TARGET = failure('error', 'The argument "target" is missing, or is not a string.');

/** Whether an attempt names an open edge of its agent, with sound arguments (R6, R8). */
export function judgeTransfer(
  { run, thread }: Scope,
  handoffs: HandoffTools,
  { call, script }: Attempt,
): Judgement {
  if (thread.discussions.length > 0 || floorOf(thread).withheld) {
    return { refusal: failure('error', 'No transfer is possible now. Answer yourself.') };
  }
  const variables = variablesOf(run.design, thread);
  const refuse = (status: 'unknown' | 'gated', reason: string): Judgement => ({
    refusal: failure(status, `${reason} ${validTargets(handoffs, variables)}`),
  });

  const args = script ? {} : argumentsOf(call);
  const asked = script?.to ?? keyAskedBy(handoffs, call);
  if (asked === undefined) return { refusal: args ? NO_TARGET : badJson(call) };
  const edge = script
    ? [...handoffs.edges.values()].find(({ to }) => to === asked)
    : handoffs.edges.get(asked);
  if (!edge) return refuse('unknown', `You cannot transfer to ${JSON.stringify(asked)}.`);
  const missing = unmet(edge, variables);
  if (missing.length > 0) return refuse('gated', gated(missing));
  if (!args) return { refusal: badJson(call) };
  if (script || handoffs.style === 'single' || !edge.input) return { edge, input: {} };
  const fault = argumentFault(edge.input, args);
  return fault ? { refusal: failure('error', fault) } : { edge, input: args };
}

function validTargets(handoffs: HandoffTools, variables: JsonObject): string {
  const keys = [...handoffs.edges].flatMap(([key, edge]) =>
    unmet(edge, variables).length === 0 ? key : [],
  );
  if (keys.length === 0) return 'There are no valid targets. Answer yourself.';
  const how = handoffs.style === 'single' ? ` of ${handoffs.name}` : '';
  return `Valid targets${how}: ${keys.join(', ')}.`;
}
