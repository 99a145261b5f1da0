import { toBlob } from 'html-to-image';
import { boundsOf } from '../../engine/design/boxes';

const MARGIN = 40;
/** Browsers refuse larger drawing surfaces, phones first. */
const LONGEST_SIDE = 4096;
const SHARPNESS = 2;

/** The whole design as it is drawn now, whichever part of it is in view. */
export async function canvasToPng(): Promise<Blob> {
  const viewport = document.querySelector<HTMLElement>('[data-canvas] .react-flow__viewport');
  if (!viewport) throw new Error('The canvas is not on the page.');
  const { x, y, width, height } = drawnBounds(viewport);
  const size = { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(size.width, size.height));
  const png = await toBlob(viewport, {
    width: Math.ceil(size.width * scale),
    height: Math.ceil(size.height * scale),
    pixelRatio: 1,
    backgroundColor: getComputedStyle(viewport.closest('[data-canvas]') ?? viewport)
      .backgroundColor,
    style: {
      transform: `scale(${scale}) translate(${MARGIN - x}px, ${MARGIN - y}px)`,
      backgroundColor: 'transparent',
    },
    filter: (element) => !element.classList?.contains('grip'),
  });
  if (!png) throw new Error('The browser could not draw the picture.');
  return png;
}

/** In the design's own units. Edges and their labels can reach beyond the cards. */
function drawnBounds(viewport: HTMLElement): ReturnType<typeof boundsOf> {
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
