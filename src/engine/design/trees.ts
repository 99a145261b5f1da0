import { CARD_WIDTH, type CardBox } from './boxes';

export const COLUMN = CARD_WIDTH + 148;
export const ROW_GAP = 56;
/** Wide enough for an edge and its way back to pass between two cards. */
const AISLE = 44;
const OUTER_COLUMN = CARD_WIDTH + 56;
const FEWEST_STAGGERED = 5;
/** The taller a fan, the further it stands from its hub, or its edges would run together. */
const FAN_SLOPE = 0.33;

export interface Branch {
  id: string;
  height: number;
  depth: number;
  children: Branch[];
}

/** Cards that are placed together, from (0, 0) rightwards and down. */
interface Block {
  cards: CardBox[];
  height: number;
}

type Style = 'roomy' | 'close' | 'staggered';

function isLeaf({ children }: Branch): boolean {
  return children.length === 0;
}

function moved({ cards }: Block, right: number, down: number): CardBox[] {
  return cards.map((card) => ({ ...card, x: card.x + right, y: card.y + down }));
}

function treeOf({ id, height: own, children }: Branch, style: Style, away: number): Block {
  const next = columnOf(children, style);
  const height = Math.max(own, next.height);
  const card = { id, x: 0, y: (height - own) / 2, width: CARD_WIDTH, height: own };
  return { height, cards: [card, ...moved(next, away, (height - next.height) / 2)] };
}

/** Staggered, every other leaf stands further out, level with the aisle that its edges pass through. */
export function columnOf(siblings: Branch[], style: Style): Block {
  const gap = style === 'roomy' ? ROW_GAP : AISLE;
  const staggers = style === 'staggered' && siblings.filter(isLeaf).length >= FEWEST_STAGGERED;
  const cards: CardBox[] = [];
  // The first free height in the column itself, and in all that lies beyond it.
  let [inner, outer] = [0, 0];
  let followsLeaf = false;
  for (const branch of siblings) {
    const tree = treeOf(branch, style, staggers ? OUTER_COLUMN + COLUMN : COLUMN);
    const leaf = isLeaf(branch);
    const standsOut: boolean = staggers && leaf && followsLeaf;
    const besideAisle = inner - (gap + tree.height) / 2;
    const top = Math.max(standsOut ? besideAisle : inner, leaf && !standsOut ? 0 : outer);
    const below = top + tree.height + gap;
    cards.push(...moved(tree, standsOut ? OUTER_COLUMN : 0, top));
    inner = standsOut ? (top + below) / 2 : below;
    if (standsOut || !leaf) outer = below;
    followsLeaf = leaf && !standsOut;
  }
  return { cards, height: Math.max(0, inner - gap, outer - gap) };
}

/** The hub in the middle, with the first half of the branches on its right and the rest on its left. */
export function fanOf(hub: Branch, branches: Branch[], style: Style): CardBox[] {
  const { cards, height } = columnOf(branches, 'close');
  const upper = new Set(cards.flatMap(({ id, y }) => (y < height / 2 ? id : [])));
  const sides = [true, false].map((right) =>
    columnOf(
      branches.filter(({ id }) => upper.has(id) === right),
      style,
    ),
  );
  const away = Math.max(COLUMN, ...sides.map((side) => CARD_WIDTH + side.height * FAN_SLOPE));
  return [
    { id: hub.id, x: 0, y: -hub.height / 2, width: CARD_WIDTH, height: hub.height },
    ...sides.flatMap((side, isLeft) =>
      moved(side, away, -side.height / 2).map((card) => (isLeft ? { ...card, x: -card.x } : card)),
    ),
  ];
}
