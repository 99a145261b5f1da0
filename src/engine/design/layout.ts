import {
  BARE_CARD_HEIGHT,
  boundsOf,
  CARD_WIDTH,
  heightOf,
  overlap,
  type Box,
  type CardBox,
  type Point,
} from './boxes';
import { findGroup, handoffsFrom, helpersOf, holdersOf } from './graph';
import type { Design, Holder } from './schema';

const COLUMN = CARD_WIDTH + 148;
const ROW_GAP = 56;
/** Leaves a new card room to gain a description and tools. */
const NEW_CARD_HEIGHT = BARE_CARD_HEIGHT + 56;
/** A tree that is larger than this is unreadable once it is fitted to the screen. */
const LARGEST_TREE = { width: 10 * COLUMN, height: 3600 };
/** Browsers cannot draw much further out than this, so such a position counts as none. */
const FARTHEST = 1e7;

export type Positions = ReadonlyMap<string, Point>;

interface Branch {
  id: string;
  height: number;
  depth: number;
  children: Branch[];
}

/**
 * Places holders in columns by their distance from the entry, each beside whoever reaches it first.
 * It takes linear time, and handoffs that lead back do not disturb it.
 */
export function layOut(design: Design, holders = holdersOf(design)): Positions {
  const { roots, branches } = spanningForest(design, holders);
  const deepest = Math.max(...branches.map(({ depth }) => depth));
  // Agents under `"all"` are equals, and a block shows that better than a column.
  const fits = deepest * COLUMN < LARGEST_TREE.width && (design.handoffs !== 'all' || deepest > 0);
  return (fits && asTrees(roots)) || asGrid(branches);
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

/** The nearest free place for a new card in the column to the right of `beside`. */
export function freeSpot(taken: Box[], beside: Point, height = 0): Point {
  const size = { width: CARD_WIDTH, height: Math.max(height, NEW_CARD_HEIGHT) };
  const x = beside.x + COLUMN;
  const column = taken.filter((box) => Math.abs(box.x - x) < CARD_WIDTH + ROW_GAP);
  // Above or below each card of the column. The lowest of these is always free.
  const heights = column.flatMap((box) => [
    box.y + Math.max(box.height, NEW_CARD_HEIGHT) + ROW_GAP,
    box.y - size.height - ROW_GAP,
  ]);
  const y = [beside.y, ...heights]
    .sort((a, b) => Math.abs(a - beside.y) - Math.abs(b - beside.y))
    .find((top) => !column.some((box) => overlap({ x, y: top, ...size }, box, ROW_GAP / 2)));
  return { x, y: y ?? beside.y };
}

function successors(design: Design, id: string): string[] {
  const handoffs = design.handoffs === 'all' ? [] : handoffsFrom(design, id);
  const then = findGroup(design, id)?.then;
  return [...handoffs.map(({ to }) => to), ...helpersOf(design, id), ...(then ? [then] : [])];
}

function spanningForest(
  design: Design,
  holders: Holder[],
): { roots: Branch[]; branches: Branch[] } {
  const ids = holders.map(({ id }) => id);
  const waiting = new Set(ids);
  const reached = new Set(ids.flatMap((id) => successors(design, id)));
  const sprout = (id: string, depth: number): Branch[] =>
    waiting.delete(id) ? [{ id, height: heightOf(design, id), depth, children: [] }] : [];
  const roots: Branch[] = [];
  const branches: Branch[] = [];
  for (const start of [design.entry, ...ids.filter((id) => !reached.has(id)), ...ids]) {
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

function asTrees(roots: Branch[]): Positions | undefined {
  const bands = new Map<Branch, number>();
  const bandOf = (branch: Branch): number => {
    const band = bands.get(branch) ?? Math.max(branch.height + ROW_GAP, sum(branch.children));
    bands.set(branch, band);
    return band;
  };
  const sum = (branches: Branch[]): number => branches.reduce((all, one) => all + bandOf(one), 0);
  if (sum(roots) > LARGEST_TREE.height) return undefined;

  const positions = new Map<string, Point>();
  const place = (siblings: Branch[], middle: number): void => {
    let top = middle - sum(siblings) / 2;
    for (const branch of siblings) {
      const centre = top + bandOf(branch) / 2;
      const y = Math.round(centre - branch.height / 2);
      positions.set(branch.id, { x: branch.depth * COLUMN, y });
      place(branch.children, centre);
      top += bandOf(branch);
    }
  };
  place(roots, sum(roots) / 2);
  return positions;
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
