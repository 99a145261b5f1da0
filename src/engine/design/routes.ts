import type { Box, CardBox, Point } from './boxes';
import {
  centreOf,
  clearCourse,
  curveAlong,
  directCourse,
  isUpright,
  type Course,
  type Offsets,
} from './courses';
import { pointOn, type Curve } from './curves';
import { edgeKey } from './graph';
import type { Link } from './links';

const LINK_SPACING = 22;
const WIDEST_BUNDLE = 66;
const CORNER = 8;
/** In a larger drawing links go straight: it is too dense for a way round to be found or followed. */
export const MOST_ROUTED = { boxes: 60, bundles: 100 };

/** A link's place among all those between the same two cards, whichever way they point. */
interface Seat {
  rank: number;
  count: number;
  /** Whether the link points against the direction that its bundle is laid in. */
  reversed: boolean;
}

export interface Route extends Seat {
  curve: Curve;
  from: Box;
  to: Box;
  /** How far the link's middle lies from that of the link on the other side of its bundle. */
  lean: Point;
}

interface Bundle {
  a: Box;
  b: Box;
  course: Course;
  links: { link: Link; offsets: Offsets }[];
}

/** Routes links around the cards, each with its own place on their sides. Keyed by link id. */
export function routeLinks(links: Link[], boxes: CardBox[]): Map<string, Route> {
  const bundles = bundled(links, new Map(boxes.map((box) => [box.id, box])));
  if (boxes.length <= MOST_ROUTED.boxes && bundles.length <= MOST_ROUTED.bundles) {
    steerClear(bundles, boxes);
  }
  spreadPorts(bundles);
  const routes = new Map<string, Route>();
  for (const { a, b, course, links: members } of bundles) {
    const laid = members.map(({ link, offsets }, rank) => {
      const seat = { rank, count: members.length, reversed: link.from > link.to };
      const shift = shiftOf(seat);
      const curve = a === b ? selfLoop(a, rank) : curveAlong(course, a, b, { ...offsets, shift });
      return { link, seat, curve };
    });
    for (const [rank, { link, seat, curve }] of laid.entries()) {
      const lean = leanFrom(laid.at(-1 - rank)?.curve ?? curve, curve);
      const ends = seat.reversed
        ? { from: b, to: a, curve: curve.toReversed() }
        : { from: a, to: b, curve };
      routes.set(link.id, { ...seat, ...ends, lean });
    }
  }
  return routes;
}

/** A link's curve with no regard to other cards, for while one of its own is being dragged. */
export function directCurve(from: Box, to: Box, seat: Seat): Curve {
  if (from.x === to.x && from.y === to.y) return selfLoop(from, seat.rank);
  const [a, b] = seat.reversed ? [to, from] : [from, to];
  const shift = shiftOf(seat);
  const curve = curveAlong(directCourse(a, b), a, b, { start: shift, end: shift, shift });
  return seat.reversed ? curve.toReversed() : curve;
}

/** How far along its curve a link's label sits. Those of a crowded bundle are staggered. */
export function labelPlace({ rank, count, reversed }: Seat): number {
  const stagger = count <= 2 ? 0 : (rank / (count - 1) - 0.5) * 0.3;
  return 0.5 + (reversed ? -stagger : stagger);
}

function leanFrom(opposite: Curve, own: Curve): Point {
  const [there, here] = [pointOn(opposite, 0.5), pointOn(own, 0.5)];
  return { x: here.x - there.x, y: here.y - there.y };
}

function widthOf(count: number): number {
  return Math.min(WIDEST_BUNDLE, (count - 1) * LINK_SPACING);
}

function shiftOf({ rank, count }: Seat): number {
  return count === 1 ? 0 : (rank / (count - 1) - 0.5) * widthOf(count);
}

function bundled(links: Link[], boxes: ReadonlyMap<string, Box>): Bundle[] {
  const bundles = new Map<string, Bundle>();
  for (const link of links) {
    const [first, second] = link.from > link.to ? [link.to, link.from] : [link.from, link.to];
    const a = boxes.get(first);
    const b = boxes.get(second);
    if (!a || !b) continue;
    const key = edgeKey(first, second);
    const bundle = bundles.get(key) ?? { a, b, course: directCourse(a, b), links: [] };
    bundle.links.push({ link, offsets: { start: 0, end: 0, shift: 0 } });
    bundles.set(key, bundle);
  }
  return [...bundles.values()];
}

function steerClear(bundles: Bundle[], boxes: Box[]): void {
  const lanes: number[] = [];
  for (const bundle of bundles) {
    if (bundle.a === bundle.b) continue;
    bundle.course = clearCourse(bundle.a, bundle.b, boxes, widthOf(bundle.links.length), lanes);
    if (bundle.course.lane !== undefined) lanes.push(bundle.course.lane);
  }
}

interface Port {
  offsets: Offsets;
  end: 'start' | 'end';
  /** Where the link is heading, measured along the side. */
  heading: number;
}

/** Orders the links on each side by where they are heading, so that they fan out uncrossed. */
function spreadPorts(bundles: Bundle[]): void {
  const sides = new Map<Box, Record<string, { length: number; ports: Port[] }>>();
  for (const { a, b, course, links } of bundles) {
    if (a === b) continue;
    for (const [end, box, other, side] of [
      ['start', a, b, course.sides[0]],
      ['end', b, a, course.sides[1]],
    ] as const) {
      const axis = isUpright(side) ? 'y' : 'x';
      const heading = course.lane ?? centreOf(other)[axis];
      // Arcs nest, so their order at one end is the reverse of that at the other.
      const inOrder =
        course.bulge !== undefined && other[axis] < box[axis] ? links.toReversed() : links;
      const own = sides.get(box) ?? {};
      sides.set(box, own);
      own[side] ??= { length: isUpright(side) ? box.height : box.width, ports: [] };
      for (const { offsets } of inOrder) own[side].ports.push({ offsets, end, heading });
    }
  }
  for (const { length, ports } of [...sides.values()].flatMap((own) => Object.values(own))) {
    const spacing = Math.min(LINK_SPACING, (length - 2 * CORNER) / ports.length);
    ports.sort((one, other) => one.heading - other.heading);
    for (const [place, { offsets, end }] of ports.entries()) {
      offsets[end] = (place - (ports.length - 1) / 2) * spacing;
    }
  }
}

function selfLoop({ x, y }: Box, rank: number): Curve {
  const middle = x + 52;
  const half = Math.min(40, 16 + rank * 8);
  const top = y - 48 - rank * 28;
  return [
    { x: middle - half, y },
    { x: middle - half - 12, y: top },
    { x: middle + half + 12, y: top },
    { x: middle + half, y },
  ];
}
