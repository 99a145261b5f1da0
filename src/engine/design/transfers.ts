import { append } from '../grouping';
import { transferName } from '../evals/callNames';
import { MAX_TOOLS_PER_REQUEST } from '../limits';
import { mapChanged, withName } from './edits';
import { drawnHandoffs, findHolder, handoffsFrom, nameOf } from './graph';
import { handoffToolsOf } from './handoffTools';
import type { Agent, Design, Handoff } from './schema';
import { setAt } from './setAt';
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

function namesTransfers({ cases, agents }: Design): boolean {
  return cases.length > 0 || agents.some(forcedTool);
}

/** `after` has the same edges as `before`. Returns what each tool name has become. */
function followNames(draft: Design, before: Design, after: Design): Map<string, string[]> {
  // Senders may mean different edges by one name, and a sibling edge may gain or lose its number.
  const heirs = new Map(before.tools.map((tool) => [tool.name, [tool.name]]));
  const bySender = new Map<string, Map<string, string>>();
  for (const agent of sendersOf(before)) {
    const now = transfersOf(after, agent);
    const pairs = transfersOf(before, agent).map((was, edge) => [was, now[edge] ?? was] as const);
    for (const [was, is] of pairs) if (!heirs.get(was)?.includes(is)) append(heirs, was, is);
    bySender.set(agent.id, new Map([...pairs, ...agent.tools.map((own) => [own, own] as const)]));
  }
  renameCalls(draft, heirs, (caller, was) => bySender.get(caller)?.get(was));
  return heirs;
}

/** Chooses the name of an edge's tool in a draft of `before`. With none, it is derived again. */
export function renameTransfer(
  draft: Design,
  before: Design,
  index: number,
  toolName: string | undefined,
): void {
  const edge = drawnHandoffs(before)[index];
  if (!edge) return;
  setAt(draft, ['handoffs', index, 'toolName'], toolName);
  const handoffs = drawnHandoffs(before).with(index, { ...edge, toolName });
  if (namesTransfers(before)) followNames(draft, before, { ...before, handoffs });
}

/** Renames an agent or a group in a draft of `before`, and with it the transfers that lead there. */
export function renameTarget(draft: Design, before: Design, id: string, name: string): void {
  for (const list of ['agents', 'groups'] as const) {
    const holder = draft[list][before[list].findIndex((one) => one.id === id)];
    if (holder) holder.name = name;
  }
  if (!namesTransfers(before)) return;
  const heirs = followNames(draft, before, withName(before, id, name));

  // A case may also deny a handoff by its target's name, unless that is its id and so still holds.
  const old = nameOf(before, id);
  if (old === id) return;
  const stays = findHolder(before, old) ?? heirs.get(old)?.includes(old);
  const targets = new Map([[old, stays ? [old, name] : [name]]]);
  for (const testCase of draft.cases) {
    if (testCase.deny) testCase.deny = withHeirs(testCase.deny, targets);
  }
}

function namesByEdge(design: Design): Map<Handoff | undefined, string> {
  return new Map(
    design.agents.flatMap((agent) => {
      const edges = handoffsFrom(design, agent.id);
      return transfersOf(design, agent).map((name, place) => [edges[place], name] as const);
    }),
  );
}

/**
 * Writes down the name of each edge that would gain or lose a number because a namesake came or
 * went. A case about a deleted edge must fail, and not pass by the edge that took over its name.
 */
export function withTransfersKept(before: Design, after: Design): Design {
  const { handoffs } = after;
  if (handoffs === before.handoffs || handoffs === 'all' || !namesTransfers(before)) return after;
  const was = namesByEdge(before);
  // A name that is written down can free the one that a third edge would rather have.
  const settled = (design: Design): Design => {
    const is = namesByEdge(design);
    const kept = mapChanged(drawnHandoffs(design), (edge) => {
      const toolName = was.get(edge);
      return toolName === undefined || toolName === is.get(edge) ? edge : { ...edge, toolName };
    });
    return kept === design.handoffs ? design : settled({ ...design, handoffs: kept });
  };
  return settled(after);
}
