import type { Point } from '../engine/design/boxes';
import { holdersOf, layOutMissing, type Positions } from '../engine/design/layout';
import type { Design } from '../engine/design/schema';
import { memoByIdentity } from '../engine/memo';
import { useDesign } from './design';

/** Where the open design's unplaced holders were first shown, so that no edit makes them jump. */
let shown = { opened: -1, at: new Map<string, Point>() };

/** Where every agent and group of the open design is, whether or not the design says so. */
export const positionsOf: (design: Design) => Positions = memoByIdentity((design: Design) => {
  const { opened } = useDesign.getState();
  if (shown.opened !== opened) shown = { opened, at: new Map() };
  const holders = holdersOf(design);
  const positions = new Map<string, Point>();
  for (const { id, position = shown.at.get(id) } of holders) {
    if (position) positions.set(id, position);
  }
  if (positions.size === holders.length) return positions;
  for (const [id, position] of layOutMissing(design, positions)) {
    positions.set(id, position);
    shown.at.set(id, position);
  }
  return positions;
});
