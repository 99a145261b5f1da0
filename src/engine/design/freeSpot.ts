import { CARD_WIDTH, NEW_CARD_HEIGHT, overlap, type Box, type Point } from './boxes';
import { COLUMN, ROW_GAP } from './trees';

/** The left side counts as this much further away, so it is used once the right has five cards. */
const LEFT_HANDICAP = 2.5 * (NEW_CARD_HEIGHT + ROW_GAP);

/** The nearest free place for a new card in a column next to `beside`. */
export function freeSpot(taken: Box[], beside: Point, height = 0): Point {
  const freeHeight = (x: number): number =>
    nearestIn(taken, {
      x,
      y: beside.y,
      width: CARD_WIDTH,
      height: Math.max(height, NEW_CARD_HEIGHT),
    });
  const right = { x: beside.x + COLUMN, y: freeHeight(beside.x + COLUMN) };
  const left = { x: beside.x - COLUMN, y: freeHeight(beside.x - COLUMN) };
  return Math.abs(right.y - beside.y) < Math.abs(left.y - beside.y) + LEFT_HANDICAP ? right : left;
}

function nearestIn(taken: Box[], wanted: Box): number {
  const column = taken.filter((box) => Math.abs(box.x - wanted.x) < CARD_WIDTH + ROW_GAP);
  // Above or below each card of the column. The lowest of these is always free.
  const heights = column.flatMap((box) => [
    box.y + Math.max(box.height, NEW_CARD_HEIGHT) + ROW_GAP,
    box.y - wanted.height - ROW_GAP,
  ]);
  const free = [wanted.y, ...heights]
    .sort((a, b) => Math.abs(a - wanted.y) - Math.abs(b - wanted.y))
    .find((y) => !column.some((box) => overlap({ ...wanted, y }, box, ROW_GAP / 2)));
  return free ?? wanted.y;
}
