import { toolsOf } from '../design/graph';
import { handoffToolsOf, isHandoffTool, TRANSFER_PREFIX } from '../design/handoffTools';
import type { Agent } from '../design/schema';
import type { Withheld } from '../log/state';
import type { ToolCall } from '../model/reply';
import { offerTo } from './offer';
import { failure, recordResult, WITHHELD, type Result } from './results';
import type { Next, Scope } from './scope';
import { runToolCalls, type ToolUse } from './toolCalls';
import { settleTransfers } from './transfers';

/** Gives every call of one reply its one result (R7): ordinary tools first, then the transfers. */
export async function answerCalls(
  scope: Scope,
  agent: Agent,
  calls: ToolCall[],
  withheld?: Withheld,
): Promise<Next> {
  const { design } = scope.run;
  const ownTools = new Map(toolsOf(design, agent).map((tool) => [tool.name, tool]));
  const handoffs = handoffToolsOf(design, agent);
  const uses: ToolUse[] = [];
  const transfers = new Set<ToolCall>();
  let next: Next = 'again';

  for (const call of calls) {
    const tool = ownTools.get(call.name);
    const isTransfer =
      !tool && (call.name.startsWith(TRANSFER_PREFIX) || isHandoffTool(handoffs, call));
    if (withheld === 'tools' || (withheld === 'handoffs' && isTransfer)) {
      recordResult(scope, call, WITHHELD);
      next = 'calledWithheld';
    } else if (tool) uses.push({ agent, call, tool });
    else if (isTransfer) transfers.add(call);
    else recordResult(scope, call, unknownTool(scope, agent, call, withheld));
  }

  const byScript = await runToolCalls(scope, uses);
  const attempts = calls
    .filter((call) => transfers.has(call) || byScript.has(call))
    .map((call) => ({ call, script: byScript.get(call) }));
  if (attempts.length > 0) await settleTransfers(scope, agent, handoffs, attempts);
  return next;
}

function unknownTool(
  { run, thread }: Scope,
  agent: Agent,
  call: ToolCall,
  withheld?: Withheld,
): Result {
  const names = offerTo(run.design, thread, agent, withheld).map(({ name }) => name);
  const help = names.length > 0 ? `Your tools: ${names.join(', ')}.` : 'You have no tools.';
  return failure('unknown', `There is no tool named ${JSON.stringify(call.name)}. ${help}`);
}
