import { boundsOf, type Box, type Point } from './boxes';
import { boxesCrossed, type Curve } from './curves';

type Side = 'left' | 'right' | 'top' | 'bottom';

/** How links get from one card to another: the sides that they use, and any way round. */
export interface Course {
  sides: [Side, Side];
  /** The height of a level stretch that passes the cards in between. */
  lane?: number;
  /** How far from each card the lane ends, where that is fitted to the gaps between the cards. */
  approach?: [number, number];
  /** How far an arc swings out, when it leaves and arrives on the same side. */
  bulge?: number;
}

/** Where a link meets its two cards, from the middle of each side, and its shift within its bundle. */
export interface Offsets {
  start: number;
  end: number;
  shift: number;
}

const OUTWARD: Record<Side, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  top: { x: 0, y: -1 },
  bottom: { x: 0, y: 1 },
};

const NARROWEST_GAP = 36;
const SHORTEST_REACH = 18;
const LANE_CLEARANCE = 28;
const LANE_SPACING = 26;
const LANE_APPROACH = 110;
/** Fits between the two columns of a staggered fan. */
const TIGHT_APPROACH = 48;
const BULGES = [90, 150, 240];
const CLEARANCE = 14;
/** A fitted lane may pass closer, as it does in an aisle between two cards. */
const AISLE_CLEARANCE = 6;

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function isUpright(side: Side): boolean {
  return side === 'left' || side === 'right';
}

function portOn(box: Box, side: Side, offset: number): Point {
  const { x, y } = centreOf(box);
  const out = OUTWARD[side];
  return isUpright(side)
    ? { x: x + (out.x * box.width) / 2, y: y + offset }
    : { x: x + offset, y: y + (out.y * box.height) / 2 };
}

function stepOut({ x, y }: Point, side: Side, distance: number): Point {
  return { x: x + OUTWARD[side].x * distance, y: y + OUTWARD[side].y * distance };
}

export function curveAlong(course: Course, a: Box, b: Box, offsets: Offsets): Curve {
  const [first, second] = course.sides;
  const start = portOn(a, first, offsets.start);
  const end = portOn(b, second, offsets.end);
  if (course.bulge !== undefined) {
    const bulge = course.bulge - offsets.shift;
    return [start, stepOut(start, first, bulge), stepOut(end, second, bulge), end];
  }
  if (course.lane === undefined) return [start, ...bend(start, end, course, offsets)];
  const [leave, arrive] = course.approach ?? [LANE_APPROACH, LANE_APPROACH];
  const on = { x: stepOut(start, first, leave).x, y: course.lane + offsets.shift };
  const off = { x: stepOut(end, second, arrive).x, y: on.y };
  const turn = (from: Point, to: Point): Point[] => bend(from, to, course, offsets);
  return [start, ...turn(start, on), ...turn(on, off), ...turn(off, end)];
}

/** The two controls and the end of an S from one point to another. */
function bend(
  start: Point,
  end: Point,
  { sides: [first, second] }: Course,
  offsets: Offsets,
): Point[] {
  const [along, across] = isUpright(first) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const reach = Math.max(SHORTEST_REACH, Math.abs(end[along] - start[along]) / 2);
  // Links of a bundle turn one after the other, or they would merge where the curve is steep.
  const slope = Math.max(-1, Math.min(1, (end[across] - start[across]) / (2 * reach)));
  const early = Math.max(-reach / 2, Math.min(reach / 2, offsets.shift * slope));
  return [stepOut(start, first, reach - early), stepOut(end, second, reach + early), end];
}

/** Facing sides, across the columns if there is room there. */
export function directCourse(a: Box, b: Box): Course {
  const sideways = Math.max(b.x - a.x - a.width, a.x - b.x - b.width);
  const upright = Math.max(b.y - a.y - a.height, a.y - b.y - b.height);
  return sideways >= NARROWEST_GAP || sideways >= upright ? across(a, b) : down(a, b);
}

function across(a: Box, b: Box): Course {
  return { sides: a.x <= b.x ? ['right', 'left'] : ['left', 'right'] };
}

function down(a: Box, b: Box): Course {
  return { sides: a.y <= b.y ? ['bottom', 'top'] : ['top', 'bottom'] };
}

/** The plainest course that no card is in the way of, or else the one that crosses fewest. */
export function clearCourse(a: Box, b: Box, boxes: Box[], width: number, lanes: number[]): Course {
  const others = boxes.filter((box) => box !== a && box !== b);
  let best = { course: directCourse(a, b), crossed: Infinity };
  for (const course of candidates(a, b, others, width, lanes)) {
    const curve = curveAlong(course, a, b, { start: 0, end: 0, shift: 0 });
    const near = boxesCrossed(
      curve,
      others,
      (course.approach ? AISLE_CLEARANCE : CLEARANCE) + width / 2,
    );
    // Passing close to any number of cards is better than passing through one.
    const through = [...boxesCrossed(curve, near, width / 2), ...boxesCrossed(curve, [a, b], -1)];
    const crossed = near.length + through.length * boxes.length;
    if (crossed < best.crossed) best = { course, crossed };
    if (crossed === 0) break;
  }
  return best.course;
}

function* candidates(
  a: Box,
  b: Box,
  others: Box[],
  width: number,
  taken: number[],
): Generator<Course> {
  yield directCourse(a, b);
  const [left, right] = a.x < b.x ? [a, b] : [b, a];
  if (right.x - left.x - left.width > 2 * LANE_APPROACH) {
    const between = others.filter(({ x, width }) => x + width > left.x + left.width && x < right.x);
    const passed = boundsOf(between);
    // Level with one card, and with a single turn in the open space beside the other.
    for (const [card, open] of [
      [right, passed.x - left.x - left.width],
      [left, right.x - passed.x - passed.width],
    ] as const) {
      if (between.length === 0 || open < LANE_APPROACH) continue;
      const approach: Course['approach'] =
        card === a ? [TIGHT_APPROACH, open] : [open, TIGHT_APPROACH];
      yield { ...across(a, b), lane: centreOf(card).y, approach };
    }
    const level = (centreOf(a).y + centreOf(b).y) / 2;
    const lanes = lanesPast(between, LANE_CLEARANCE + width / 2, taken);
    lanes.sort((one, other) => Math.abs(one - level) - Math.abs(other - level));
    for (const lane of lanes) yield { ...across(a, b), lane };
    for (const lane of lanes)
      yield { ...across(a, b), lane, approach: [TIGHT_APPROACH, TIGHT_APPROACH] };
  }
  yield down(a, b);
  for (const bulge of BULGES) {
    for (const side of ['right', 'left', 'top', 'bottom'] as const)
      yield { sides: [side, side], bulge };
  }
}

/** Just above and just below each card and all of them, further out where a lane is in use. */
function lanesPast(boxes: Box[], clearance: number, taken: number[]): number[] {
  if (boxes.length === 0) return [];
  const free = (lane: number, step: number): number =>
    taken.some((used) => Math.abs(used - lane) < LANE_SPACING) ? free(lane + step, step) : lane;
  const lanes = [...boxes, boundsOf(boxes)].flatMap(({ y, height }) => [
    free(y - clearance, -LANE_SPACING),
    free(y + height + clearance, LANE_SPACING),
  ]);
  return [...new Set(lanes)];
}
