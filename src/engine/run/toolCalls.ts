import type { Agent, Tool } from '../design/schema';
import type { JsonObject } from '../json';
import { argumentsOf } from '../log/arguments';
import { variablesOf } from '../log/state';
import type { ToolCall } from '../model/reply';
import { runAgentTool } from './agentTool';
import { askApproval } from './approval';
import { parametersOf } from './offer';
import { badJson, failure, gated, recordChanges, recordResult, type Result } from './results';
import { argumentFault, concluded, execute, type ToolOutcome } from './runTool';
import { record, type Run, type Scope } from './scope';
import { unmet } from './variables';

export interface ToolUse {
  agent: Agent;
  call: ToolCall;
  tool: Tool;
}

/** A script that ran and asks for a transfer. Its result waits for the outcome of that. */
export interface ScriptTransfer {
  to: string;
  content: string;
  startedAt: number;
}

const STARTED: Result = {
  status: 'started',
  content: 'Started in the background. Its result will arrive in a later message.',
};

/** Runs ordinary tools side by side, while variables change in call order (R7, R11). */
export async function runToolCalls(
  scope: Scope,
  uses: ToolUse[],
): Promise<Map<ToolCall, ScriptTransfer>> {
  const transfers = new Map<ToolCall, ScriptTransfer>();
  let earlierWrites: Promise<unknown> = Promise.resolve();
  const running = uses.map((use) => {
    const done = runToolCall(scope, use, earlierWrites).then((transfer) => {
      if (transfer) transfers.set(use.call, transfer);
    });
    if (writesVariables(use.tool)) earlierWrites = Promise.allSettled([earlierWrites, done]);
    return done;
  });
  await Promise.all(running);
  return transfers;
}

function writesVariables({ kind, set }: Tool): boolean {
  return kind === 'script' || kind === 'agent' || set !== undefined;
}

async function runToolCall(
  scope: Scope,
  use: ToolUse,
  earlierWrites: Promise<unknown>,
): Promise<ScriptTransfer | undefined> {
  const { call, tool } = use;
  const { now } = scope.run.world;
  if (tool.kind === 'script' || tool.requires?.length) await earlierWrites;

  const args = argumentsOf(call);
  const refusal = args && (await refusalOf(scope, use, args));
  const startedAt = now();
  const answer = (result: Result): undefined => {
    recordResult(scope, call, result, startedAt);
    return undefined;
  };
  if (!args || refusal) return answer(refusal ?? badJson(call));

  if (tool.background) {
    void perform(scope, use, args).then((outcome) => {
      scope.inbox.add({ kind: 'lateResult', join: () => joinLateResult(scope, use, outcome) });
    });
    return answer(STARTED);
  }

  const finish = async (): Promise<ToolOutcome> => {
    const outcome = await perform(scope, use, args);
    if (writesVariables(tool)) await earlierWrites;
    if (outcome.ok) applyChanges(scope, use, outcome.changes);
    return outcome;
  };
  const outcome = await (tool.kind === 'script' ? afterOtherScripts(scope.run, finish) : finish());
  if (!outcome.ok) return answer(failure('error', outcome.error));
  if (outcome.handoff === undefined) return answer({ status: 'ok', content: outcome.content });
  scope.run.unlogged.results.set(call.id, outcome.content);
  return { to: outcome.handoff, content: outcome.content, startedAt };
}

/** Agent tools run side by side and share the variables, so their scripts take turns too. */
function afterOtherScripts<Value>(run: Run, work: () => Promise<Value>): Promise<Value> {
  const done = run.scripts.then(work);
  run.scripts = Promise.allSettled([done]);
  return done;
}

async function refusalOf(
  scope: Scope,
  { agent, tool }: ToolUse,
  args: JsonObject,
): Promise<Result | undefined> {
  const missing = unmet(tool, variablesOf(scope.run.design, scope.thread));
  if (missing.length > 0) return failure('gated', gated(missing));
  const fault = argumentFault(parametersOf(tool), args);
  if (fault) return failure('error', fault);
  if (!tool.approve) return undefined;
  const granted = await askApproval(scope, {
    kind: 'tool',
    agent: agent.id,
    tool: tool.name,
    args,
  });
  return granted ? undefined : failure('denied', 'The user denied this call, so it was not run.');
}

function perform(
  scope: Scope,
  { agent, call, tool }: ToolUse,
  args: JsonObject,
): Promise<ToolOutcome> {
  const { design, world, signal } = scope.run;
  signal.throwIfAborted();
  const variables = variablesOf(design, scope.thread);
  const work =
    tool.kind === 'agent'
      ? runAgentTool(scope, agent.id, call.id, tool, args)
      : execute(tool, args, variables, world.runners, signal);
  return concluded(work, tool.set, variables);
}

function applyChanges(scope: Scope, { agent, tool }: ToolUse, changes: JsonObject): void {
  recordChanges(scope, changes, { kind: 'tool', agent: agent.id, tool: tool.name });
}

function joinLateResult(scope: Scope, use: ToolUse, outcome: ToolOutcome): void {
  if (outcome.ok) applyChanges(scope, use, outcome.changes);
  const { content } = outcome.ok ? outcome : failure('error', outcome.error);
  record(scope, {
    type: 'background',
    call: use.call.id,
    tool: use.tool.name,
    ok: outcome.ok,
    content,
  });
}
