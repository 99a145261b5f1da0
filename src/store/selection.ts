import { drawnHandoffs, findHolder } from '../engine/design/graph';
import type { Design } from '../engine/design/schema';
import { useDesign } from './design';
import { select, useView } from './view';

/** Keeps the selection on the same things through every edit, undo and redo. Returns its stop. */
export function followEdits(): () => void {
  return useDesign.subscribe(({ design }, { design: before }) => {
    const { selection } = useView.getState();
    const holders = selection.holders.filter((id) => findHolder(design, id));
    const handoffs = selection.handoffs.flatMap((index) => placeAfter(before, design, index) ?? []);
    const same =
      holders.length === selection.holders.length &&
      selection.handoffs.every((index, place) => index === handoffs[place]);
    if (!same) select({ holders, handoffs });
  });
}

function placeAfter(before: Design, after: Design, index: number): number | undefined {
  const [was, is] = [drawnHandoffs(before), drawnHandoffs(after)];
  const handoff = was[index];
  if (!handoff || is[index] === handoff) return is[index] && index;
  const moved = is.indexOf(handoff);
  if (moved >= 0) return moved;
  // A handoff that was edited is a new object in its old place.
  return was.length === is.length ? index : undefined;
}
