import type { EdgeProps } from '@xyflow/react';
import { memo, type NamedExoticComponent } from 'react';
import { ORIGIN, type Point } from '../../engine/design/boxes';
import { svgPath, type Curve } from '../../engine/design/curves';
import { directCurve } from '../../engine/design/routes';
import type { LinkEdge } from './edges';
import { LinkEnds, LinkLabel } from './LinkLabel';

const ARROW = { length: 10, halfWidth: 4.5 };

export const LinkLine: NamedExoticComponent<EdgeProps<LinkEdge>> = memo(function LinkLine({
  data,
  selected,
  sourceX,
  sourceY,
  targetX,
  targetY,
}) {
  const { link, route, plain, tone, numbers } = data;
  const { from, to } = route;
  const atRest = isAt(from, sourceX, sourceY) && isAt(to, targetX, targetY);
  const curve = atRest
    ? route.curve
    : directCurve({ ...from, x: sourceX, y: sourceY }, { ...to, x: targetX, y: targetY }, route);
  const path = atRest ? data.path : svgPath(curve);
  const line = <path className="link-line" d={path} />;
  if (plain && !tone && !selected) return line;

  return (
    <>
      {line}
      <path className="link-target" d={path} />
      {link.kind !== 'member' && link.kind !== 'coordinator' && (
        <path className="link-arrow" d={arrowhead(curve)} />
      )}
      {/* A new key plays the animation again at each crossing. */}
      {numbers && <path key={numbers} className="link-pulse" d={path} pathLength={1} />}
      <LinkLabel edge={data} curve={curve} />
      {selected && <LinkEnds link={link} curve={curve} />}
    </>
  );
});

function isAt(corner: Point, x: number, y: number): boolean {
  return Math.hypot(corner.x - x, corner.y - y) < 1;
}

function arrowhead(curve: Curve): string {
  const [control = ORIGIN, tip = ORIGIN] = curve.slice(-2);
  const length = Math.hypot(tip.x - control.x, tip.y - control.y) || 1;
  const [dx, dy] = [(tip.x - control.x) / length, (tip.y - control.y) / length];
  const corner = (side: number): string =>
    `${tip.x - dx * ARROW.length + dy * side},${tip.y - dy * ARROW.length - dx * side}`;
  return `M${tip.x},${tip.y}L${corner(ARROW.halfWidth)} ${corner(-ARROW.halfWidth)}Z`;
}
