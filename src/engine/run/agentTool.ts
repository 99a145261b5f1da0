import { nameOf } from '../design/graph';
import type { ToolOfKind } from '../design/schema';
import type { JsonObject } from '../json';
import { MAX_NESTING } from '../limits';
import type { EndReason } from '../log/events';
import { threadOf } from '../log/state';
import { Inbox } from './inbox';
import type { ToolOutcome } from './runTool';
import { record, type Scope } from './scope';
import { prepareContext } from './summary';

const NO_ANSWER: Partial<Record<EndReason, string>> = {
  blocked: 'a guardrail blocked its reply',
  failed: 'its model call failed',
  callCap: 'no model calls are left for this message',
  calledWithheld: 'it kept calling tools',
};

/** Runs an agent in a thread of its own, on the same loop, and returns its last words. */
export async function runAgentTool(
  scope: Scope,
  from: string,
  call: string,
  tool: ToolOfKind<'agent'>,
  args: JsonObject,
): Promise<ToolOutcome> {
  const { run } = scope;
  if (scope.thread.depth >= MAX_NESTING) {
    return { ok: false, error: `Agent tools cannot be nested more than ${MAX_NESTING} deep.` };
  }
  const { input: text, ...others } = args;
  const input =
    typeof text === 'string' && text && Object.keys(others).length === 0
      ? text
      : JSON.stringify(args);
  const context = await prepareContext(scope, from, tool.agent, tool.context);
  record(
    { run, id: call },
    { type: 'delegation', parent: scope.id, from, holder: tool.agent, input, ...context },
  );

  const thread = threadOf(run.state, call);
  const inner = { run, id: call, thread, inbox: new Inbox() };
  const why = await run.converse(inner);
  record(inner, { type: 'end', why });

  const answer = thread.entries.at(-1);
  if (NO_ANSWER[why] || answer?.role !== 'assistant') {
    const name = nameOf(run.design, tool.agent);
    const cause = thread.failure ? ` (${thread.failure.detail || thread.failure.kind})` : '';
    return {
      ok: false,
      error: `${name} gave no answer: ${NO_ANSWER[why] ?? 'its reply was empty'}${cause}.`,
    };
  }
  return {
    ok: true,
    content: answer.content,
    changes: {},
  };
}
