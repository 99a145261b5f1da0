import { drawnHandoffs, findHolder } from '../engine/design/graph';
import { useDesign } from './design';
import { select, useView } from './view';

// Keeps the selection on the same things through every edit, undo and redo, and other tabs' edits.
useDesign.subscribe(({ design }, { design: before }) => {
  const { selection } = useView.getState();
  const holders = selection.holders.filter((id) => findHolder(design, id));
  const [was, is] = [drawnHandoffs(before), drawnHandoffs(design)];
  const handoffs = selection.handoffs.flatMap((index) => placeAfter(was, is, index) ?? []);
  const same =
    holders.length === selection.holders.length &&
    selection.handoffs.every((index, place) => index === handoffs[place]);
  if (!same) select({ holders, handoffs });
});

/** Where an item of a list is after an edit, if it is still there. */
export function placeAfter<Item extends object>(
  was: Item[],
  is: Item[],
  index: number,
): number | undefined {
  if (is[index] === was[index]) return is[index] && index;
  const moved = is.indexOf(was[index] as Item);
  if (moved >= 0) return moved;
  // An item that was edited is a new object in its old place.
  return was.length === is.length ? index : undefined;
}
