import { transferName } from '../evals/callNames';
import { MAX_TOOLS_PER_REQUEST } from '../limits';
import { withName } from './edits';
import { append, findHolder, handoffsFrom, nameOf } from './graph';
import { handoffToolsOf } from './handoffTools';
import type { Agent, Design } from './schema';
import { forcedTool, renameCalls, withHeirs } from './toolEdits';

// Test cases and tool choices know a handoff by its tool's name, which follows its target's name.

/** In a crowd under `"all"`, the ways out of two agents lead to everyone, and stand for the rest. */
function sendersOf({ agents, handoffs }: Design): Agent[] {
  return handoffs === 'all' && agents.length - 1 > MAX_TOOLS_PER_REQUEST
    ? agents.slice(0, 2)
    : agents;
}

/** In the order of the agent's edges. */
function transfersOf(design: Design, agent: Agent): string[] {
  const tools = handoffToolsOf(design, agent);
  if (tools.style === 'perTarget') return [...tools.edges.keys()];
  return handoffsFrom(design, agent.id).flatMap((edge) => transferName(design, edge) ?? []);
}

export function transferNames(design: Design): Set<string> {
  return new Set(sendersOf(design).flatMap((agent) => transfersOf(design, agent)));
}

/** Renames an agent or a group in a draft of `before`, and with it the transfers that lead there. */
export function renameTarget(draft: Design, before: Design, id: string, name: string): void {
  for (const list of ['agents', 'groups'] as const) {
    const holder = draft[list][before[list].findIndex((one) => one.id === id)];
    if (holder) holder.name = name;
  }
  if (before.cases.length === 0 && !before.agents.some(forcedTool)) return;

  // Senders may mean different edges by one name, and a sibling edge may gain or lose its number.
  const after = withName(before, id, name);
  const heirs = new Map(before.tools.map((tool) => [tool.name, [tool.name]]));
  const bySender = new Map<string, Map<string, string>>();
  for (const agent of sendersOf(before)) {
    const now = transfersOf(after, agent);
    const pairs = transfersOf(before, agent).map((was, edge) => [was, now[edge] ?? was] as const);
    for (const [was, is] of pairs) if (!heirs.get(was)?.includes(is)) append(heirs, was, is);
    bySender.set(agent.id, new Map([...pairs, ...agent.tools.map((own) => [own, own] as const)]));
  }
  renameCalls(draft, heirs, (caller, was) => bySender.get(caller)?.get(was));

  // A case may also deny a handoff by its target's name, unless that is its id and so still holds.
  const old = nameOf(before, id);
  if (old === id) return;
  const stays = findHolder(before, old) ?? heirs.get(old)?.includes(old);
  const targets = new Map([[old, stays ? [old, name] : [name]]]);
  for (const testCase of draft.cases) {
    if (testCase.deny) testCase.deny = withHeirs(testCase.deny, targets);
  }
}
