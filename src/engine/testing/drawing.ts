import { overlap } from '../design/boxes';
import { boxesCrossed, pointOn } from '../design/curves';
import { boxesOf, type Positions } from '../design/layout';
import { linksOf } from '../design/links';
import { routeLinks } from '../design/routes';
import type { Design } from '../design/schema';

/** Cards that overlap, links that pass through a card, and links of one pair that run together. */
export function drawingFaults(design: Design, positions: Positions): string[] {
  const boxes = boxesOf(design, positions);
  const links = linksOf(design);
  const routes = routeLinks(links, boxes);
  const faults = boxes.flatMap((box, place) =>
    boxes
      .slice(0, place)
      .flatMap((other) => (overlap(box, other) ? `${box.id} covers ${other.id}` : [])),
  );
  for (const [place, link] of links.entries()) {
    const { curve } = routes.get(link.id)!;
    for (const box of boxesCrossed(curve, boxes, -1)) faults.push(`${link.id} crosses ${box.id}`);
    for (const other of links.slice(0, place)) {
      if (other.from !== link.to || other.to !== link.from) continue;
      const [here, there] = [pointOn(curve, 0.5), pointOn(routes.get(other.id)!.curve, 0.5)];
      if (Math.hypot(here.x - there.x, here.y - there.y) < 6)
        faults.push(`${link.id} hides ${other.id}`);
    }
  }
  return faults;
}
