import { boundsOf, type Box } from '../../engine/design/boxes';
import { svgPath } from '../../engine/design/curves';
import { nameOf } from '../../engine/design/graph';
import { linksOf } from '../../engine/design/links';
import { routeLinks } from '../../engine/design/routes';
import { useDesign } from '../../store/design';
import { cardBoxes } from '../../store/positions';
import { colourOf } from '../ui/Avatar';

/** The size of a picture in pixels, and the part of the design that it shows. */
export interface Frame {
  left: number;
  top: number;
  scale: number;
  width: number;
  height: number;
}

const STRIPE = 16;

/** Names and lines only, drawn directly: copying thousands of elements would freeze the tab. */
export function sketch(
  frameAround: (bounds: Box) => Frame,
  look: CSSStyleDeclaration,
): Promise<Blob> {
  const { design } = useDesign.getState();
  const boxes = cardBoxes();
  const { left, top, scale, width, height } = frameAround(boundsOf(boxes));
  const surface = new OffscreenCanvas(width, height);
  const pen = surface.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const fill = (colour: string, box: Box): void => {
    pen.fillStyle = colour;
    pen.fillRect(box.x, box.y, box.width, box.height);
  };
  fill(look.backgroundColor, { x: 0, y: 0, width, height });
  pen.scale(scale, scale);
  pen.translate(-left, -top);
  pen.font = `28px ${look.fontFamily}`;
  pen.strokeStyle = look.color;
  pen.globalAlpha = 0.4;
  for (const { curve } of routeLinks(linksOf(design), boxes).values())
    pen.stroke(new Path2D(svgPath(curve)));
  pen.globalAlpha = 1;
  for (const box of boxes) {
    fill(look.backgroundColor, box);
    fill(colourOf(design, box.id), { ...box, width: STRIPE });
    pen.strokeRect(box.x, box.y, box.width, box.height);
    pen.fillStyle = look.color;
    pen.fillText(nameOf(design, box.id), box.x + 1.5 * STRIPE, box.y + 35, box.width - 2 * STRIPE);
  }
  return surface.convertToBlob();
}
