import { boundsOf, CARD_WIDTH, heightOf, NEW_CARD_HEIGHT, type CardBox, type Point } from './boxes';
import { findGroup, handoffsFrom, helpersOf, holdersOf } from './graph';
import { MOST_ROUTED } from './routes';
import type { Design, Holder } from './schema';
import { COLUMN, columnOf, fanOf, ROW_GAP, type Branch } from './trees';

/** A tree that is larger than this is unreadable once it is fitted to the screen. */
const LARGEST_TREE = { width: 10 * COLUMN, height: 3600 };
/** The room that a laptop has for the cards, and a zoom at which they still read well. */
const CANVAS = { width: 940, height: 470 };
const GOOD_ZOOM = 0.7;
/** A less plain arrangement has to make the cards this much larger. */
const WORTHWHILE = 1.1;
/** Browsers cannot draw much further out than this, so such a position counts as none. */
const FARTHEST = 1e7;

export type Positions = ReadonlyMap<string, Point>;

/**
 * Places holders in columns by their distance from the entry, each beside whoever reaches it first.
 * It takes linear time, and handoffs that lead back do not disturb it.
 */
export function layOut(design: Design, holders = holdersOf(design)): Positions {
  const { roots, branches } = spanningForest(design, holders, design.entry);
  const deepest = Math.max(...branches.map(({ depth }) => depth));
  // Agents under `"all"` are equals, and a block shows that better than a column.
  if (deepest * COLUMN >= LARGEST_TREE.width || (design.handoffs === 'all' && deepest === 0))
    return asGrid(branches);

  let { cards } = columnOf(roots, 'roomy');
  if (zoomOf(cards) < GOOD_ZOOM && holders.length <= MOST_ROUTED.boxes) {
    const busiest = branches.find(({ children }) => children.length > holders.length / 2);
    const [hub, ...others] = busiest ? spanningForest(design, holders, busiest.id).roots : roots;
    for (const style of ['close', 'staggered'] as const) {
      const fan = hub ? fanOf(hub, [...hub.children, ...others], style) : cards;
      if (zoomOf(fan) > zoomOf(cards) * WORTHWHILE) cards = fan;
    }
  }
  const { x: left, y: top, height } = boundsOf(cards);
  if (height > LARGEST_TREE.height) return asGrid(branches);
  return new Map(
    cards.map(({ id, x, y }) => [id, { x: Math.round(x - left), y: Math.round(y - top) }]),
  );
}

function zoomOf(cards: CardBox[]): number {
  const { width, height } = boundsOf(cards);
  return Math.min(CANVAS.width / width, CANVAS.height / height);
}

/** Each holder's own position, or else the one in `shown`, or else one to the right of all those. */
export function placeAll(design: Design, shown?: Positions): Positions {
  const known = new Map<string, Point>();
  for (const { id, position = shown?.get(id) } of holdersOf(design)) {
    if (position && Math.hypot(position.x, position.y) < FARTHEST) known.set(id, position);
  }
  const complete = known.size === design.agents.length + design.groups.length;
  return complete ? known : new Map([...known, ...layOutMissing(design, known)]);
}

function layOutMissing(design: Design, known: Positions): Positions {
  const holders = holdersOf(design);
  const laidOut = layOut(
    design,
    holders.filter(({ id }) => !known.has(id)),
  );
  if (known.size === 0) return laidOut;
  const taken = boundsOf([...known.values()].map((at) => ({ ...at, width: COLUMN, height: 0 })));
  return new Map(
    [...laidOut].map(([id, { x, y }]) => [id, { x: x + taken.x + taken.width, y: y + taken.y }]),
  );
}

/** The boxes of these holders, or of all. */
export function boxesOf(design: Design, positions: Positions, ids?: string[]): CardBox[] {
  return (ids ?? holdersOf(design).map(({ id }) => id)).flatMap((id) => {
    const at = positions.get(id);
    return at ? { id, x: at.x, y: at.y, width: CARD_WIDTH, height: heightOf(design, id) } : [];
  });
}

function successors(design: Design, id: string): string[] {
  const handoffs = design.handoffs === 'all' ? [] : handoffsFrom(design, id);
  const then = findGroup(design, id)?.then;
  return [...handoffs.map(({ to }) => to), ...helpersOf(design, id), ...(then ? [then] : [])];
}

function spanningForest(
  design: Design,
  holders: Holder[],
  first: string,
): { roots: Branch[]; branches: Branch[] } {
  const ids = holders.map(({ id }) => id);
  const waiting = new Set(ids);
  const reached = new Set(ids.flatMap((id) => successors(design, id)));
  const sprout = (id: string, depth: number): Branch[] =>
    waiting.delete(id) ? [{ id, height: heightOf(design, id), depth, children: [] }] : [];
  const roots: Branch[] = [];
  const branches: Branch[] = [];
  for (const start of [first, design.entry, ...ids.filter((id) => !reached.has(id)), ...ids]) {
    const tree = sprout(start, 0);
    roots.push(...tree);
    for (const branch of tree) {
      branches.push(branch);
      branch.children = successors(design, branch.id).flatMap((id) => sprout(id, branch.depth + 1));
      tree.push(...branch.children);
    }
  }
  return { roots, branches };
}

/** Rows that wind back and forth, so that each holder stays next to the one before it. */
function asGrid(holders: Branch[]): Positions {
  const columns = Math.ceil(Math.sqrt(holders.length * 0.6));
  const positions = new Map<string, Point>();
  for (let row = 0, y = 0; row * columns < holders.length; row++) {
    const cards = holders.slice(row * columns, (row + 1) * columns);
    for (const [place, { id }] of cards.entries()) {
      positions.set(id, { x: (row % 2 ? columns - 1 - place : place) * COLUMN, y });
    }
    y += Math.max(NEW_CARD_HEIGHT, ...cards.map(({ height }) => height)) + ROW_GAP;
  }
  return positions;
}
