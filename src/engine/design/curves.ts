import type { Box, Point } from './boxes';

/** A chain of cubic Béziers: the start, then two controls and an end for each. */
export type Curve = Point[];

const SAMPLE_EVERY = 12;
const MOST_SAMPLES = 400;

/** The point at `along`, from 0 to 1, where each piece of the chain takes an equal share. */
export function pointOn(curve: Curve, along: number): Point {
  const pieces = (curve.length - 1) / 3;
  const piece = Math.min(pieces - 1, Math.floor(along * pieces));
  const t = along * pieces - piece;
  const u = 1 - t;
  const point = { x: 0, y: 0 };
  for (const [index, weight] of [u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t].entries()) {
    point.x += weight * (curve[piece * 3 + index]?.x ?? 0);
    point.y += weight * (curve[piece * 3 + index]?.y ?? 0);
  }
  return point;
}

/** The boxes that the curve passes through, or within `margin` of. */
export function boxesCrossed<One extends Box>(curve: Curve, boxes: One[], margin: number): One[] {
  const xs = curve.map(({ x }) => x);
  const ys = curve.map(({ y }) => y);
  const span = Math.max(...xs) - Math.min(...xs) + Math.max(...ys) - Math.min(...ys);
  const steps = Math.min(MOST_SAMPLES, Math.ceil(span / SAMPLE_EVERY) + 1);
  const samples = Array.from({ length: steps + 1 }, (_, step) => pointOn(curve, step / steps));
  return boxes.filter((box) =>
    samples.some(
      ({ x, y }) =>
        x > box.x - margin &&
        x < box.x + box.width + margin &&
        y > box.y - margin &&
        y < box.y + box.height + margin,
    ),
  );
}

export function svgPath(curve: Curve): string {
  const [start, ...rest] = curve.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
  return `M${start}C${rest.join(' ')}`;
}
