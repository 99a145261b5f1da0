import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { toBlob } from 'html-to-image';
import { boundsOf, type Box } from '../../engine/design/boxes';
import { useDesign } from '../../store/design';
import { sketch, type Frame } from './sketch';
import { isLarge } from './viewport';

const MARGIN = 40;
/** Browsers refuse larger drawing surfaces, phones first. */
const LONGEST_SIDE = 4096;
const SHARPNESS = 2;
/** Each takes the library several milliseconds to copy. */
const MOST_ELEMENTS = 1200;
// The library would find the page's font through a <base> element, which the policy forbids.
const FONT_RULE = `@font-face { font-family: 'Inter Variable'; font-weight: 100 900; src: url(${font}); }`;

/** The whole design, whichever part of it is in view. */
export async function canvasToPng(): Promise<Blob> {
  const canvas = document.querySelector('[data-canvas]');
  const viewport = canvas?.querySelector<HTMLElement>('.react-flow__viewport');
  if (!canvas || !viewport) throw new Error('The canvas is not on the page.');
  const look = getComputedStyle(canvas);
  const crowded = viewport.querySelectorAll('*').length > MOST_ELEMENTS;
  if (crowded || isLarge(useDesign.getState().design)) return sketch(frameAround, look);

  const { left, top, scale, width, height } = frameAround(drawnBounds(viewport));
  const png = await toBlob(viewport, {
    width,
    height,
    pixelRatio: 1,
    backgroundColor: look.backgroundColor,
    fontEmbedCSS: FONT_RULE,
    style: {
      transform: `scale(${scale}) translate(${-left}px, ${-top}px)`,
      backgroundColor: 'transparent',
    },
    filter: (element) => !element.classList?.contains('grip'),
  });
  if (!png) throw new Error('The browser could not draw the picture.');
  return png;
}

function frameAround(bounds: Box): Frame {
  const [width, height] = [bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN];
  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(width, height));
  return {
    left: bounds.x - MARGIN,
    top: bounds.y - MARGIN,
    scale,
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  };
}

/** In the design's own units. Edges and their labels can reach beyond the cards. */
function drawnBounds(viewport: HTMLElement): Box {
  const origin = viewport.getBoundingClientRect();
  const zoom = new DOMMatrix(viewport.style.transform).a;
  const parts = viewport.querySelectorAll('.react-flow__node, .link-line, [data-link]');
  return boundsOf(
    [...parts].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return {
        x: (x - origin.x) / zoom,
        y: (y - origin.y) / zoom,
        width: width / zoom,
        height: height / zoom,
      };
    }),
  );
}
