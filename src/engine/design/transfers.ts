import { transferName } from '../evals/callNames';
import { withName } from './edits';
import { findHolder, findTool, handoffsFrom, nameOf } from './graph';
import type { Design, Handoff } from './schema';
import { forcedTool, renameCalls, renameIn } from './toolEdits';

// Test cases and tool choices know a handoff by its tool's name, which follows its target's name.

/** Under `"all"`, the ways out of two agents lead to everyone, and stand for all others. */
function distinctEdges(design: Design): Handoff[] {
  if (design.handoffs !== 'all') return design.handoffs;
  return design.agents.slice(0, 2).flatMap(({ id }) => handoffsFrom(design, id));
}

export function transferNames(design: Design): Set<string | undefined> {
  return new Set(distinctEdges(design).map((edge) => transferName(design, edge)));
}

/** Renames an agent or a group in a draft of `before`, and with it the transfers that lead there. */
export function renameTarget(draft: Design, before: Design, id: string, name: string): void {
  for (const list of ['agents', 'groups'] as const) {
    const holder = draft[list][before[list].findIndex((one) => one.id === id)];
    if (holder) holder.name = name;
  }
  if (before.cases.length === 0 && !before.agents.some(forcedTool)) return;

  const after = withName(before, id, name);
  const edges = distinctEdges(before).filter(({ to }) => to === id);
  const renamed = new Map(
    edges.map((edge) => [transferName(before, edge), transferName(after, edge)]),
  );
  for (const [from, to] of renamed) {
    if (from && to && from !== to && !findTool(before, from)) renameCalls(draft, from, to);
  }
  // A case may also deny a handoff by its target's name.
  const old = nameOf(before, id);
  if (findHolder(before, old) || findTool(before, old)) return;
  for (const { deny } of draft.cases) renameIn(deny, old, name);
}
