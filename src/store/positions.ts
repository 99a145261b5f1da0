import type { CardBox, Point } from '../engine/design/boxes';
import { boxesOf, placeAll, type Positions } from '../engine/design/layout';
import type { Design } from '../engine/design/schema';
import { memoByIdentity } from '../engine/memo';
import { useDesign } from './design';

/** Where the open design's holders were first shown, so that no edit makes an unplaced one jump. */
let shown = { opened: -1, at: new Map<string, Point>() };

/** Where every agent and group of the open design is, whether or not the design says so. */
export const positionsOf: (design: Design) => Positions = memoByIdentity((design: Design) => {
  const { opened } = useDesign.getState();
  if (shown.opened !== opened) shown = { opened, at: new Map() };
  const positions = placeAll(design, shown.at);
  for (const [id, position] of positions) if (!shown.at.has(id)) shown.at.set(id, position);
  return positions;
});

/** The cards of these holders of the open design, or of all. */
export function cardBoxes(ids?: string[]): CardBox[] {
  const { design } = useDesign.getState();
  return boxesOf(design, positionsOf(design), ids);
}
