import { getViewportForBounds, useReactFlowStoreApi, type Viewport } from '@xyflow/react';
import { useEffect, useMemo, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { boundsOf, boxAt, overlap, type Box } from '../../engine/design/boxes';
import { findHolder } from '../../engine/design/graph';
import { boxesOf, holdersOf, ORIGIN } from '../../engine/design/layout';
import type { Design } from '../../engine/design/schema';
import { useConversation } from '../../store/conversation';
import { useDesign } from '../../store/design';
import { positionsOf } from '../../store/positions';
import { useView } from '../../store/view';

export const MIN_ZOOM = 0.02;
/** Above this many cards, only those that can be read are drawn in full, and there is a minimap. */
const MANY_CARDS = 40;
const READABLE_ZOOM = 0.3;
const COMFORTABLE_ZOOM = 0.55;
/** Keeps cards from under the toolbar and the controls along the bottom. */
const PADDING = { top: 72, bottom: 56, left: 28 };
const MINIMAP_ROOM = 170;
const GLIDE_MS = 200;
const SIGHT_MARGIN = 200;

type Stores = ReturnType<typeof useReactFlowStoreApi>;
type Screen = ReturnType<Stores['viewportStore']['getState']>;

export interface Camera {
  fit: () => void;
  zoomBy: (factor: number) => void;
  panBy: (x: number, y: number) => void;
}

/** The part of the design that is on the screen. */
export function visibleBox({ transform: [x, y, zoom], width, height }: Screen): Box {
  return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom };
}

function isLarge({ agents, groups }: Design): boolean {
  return agents.length + groups.length > MANY_CARDS;
}

function designBounds(): Box {
  const { design } = useDesign.getState();
  return boundsOf(boxesOf(design, positionsOf(design)));
}

function fitting(bounds: Box, { width, height }: Screen, maxZoom = 1): Viewport {
  const hasMinimap = isLarge(useDesign.getState().design) && width > 3 * MINIMAP_ROOM;
  const padding = { ...PADDING, right: hasMinimap ? MINIMAP_ROOM : PADDING.left };
  return getViewportForBounds(bounds, width, height, MIN_ZOOM, maxZoom, padding);
}

/** Where to look so that these holders are seen, unless they already are. */
function revealing(ids: string[], screen: Screen): Viewport | undefined {
  const { design } = useDesign.getState();
  const boxes = ids.flatMap((id) => {
    const holder = findHolder(design, id);
    return holder ? boxAt(holder, positionsOf(design).get(id) ?? ORIGIN) : [];
  });
  if (boxes.length === 0) return undefined;
  const wanted = boundsOf(boxes);
  const [x, y, zoom] = screen.transform;
  const seen =
    wanted.x * zoom + x >= 0 &&
    wanted.y * zoom + y >= PADDING.top - 12 &&
    (wanted.x + wanted.width) * zoom + x <= screen.width &&
    (wanted.y + wanted.height) * zoom + y <= screen.height - PADDING.bottom + 12;
  if (seen && zoom >= READABLE_ZOOM) return undefined;
  const whole = fitting(designBounds(), screen);
  if (whole.zoom >= COMFORTABLE_ZOOM) return whole;
  return fitting(wanted, screen, Math.max(zoom, COMFORTABLE_ZOOM));
}

/** Fits the design until the view is moved, and follows the spotlight and the active agent. */
export function useCamera(): Camera {
  const stores = useReactFlowStoreApi();
  const rig = useMemo(() => cameraRig(stores), [stores]);
  useEffect(() => rig.start(), [rig]);
  return rig.camera;
}

function cameraRig({ viewportStore, optionsStore }: Stores): {
  camera: Camera;
  start: () => () => void;
} {
  let fitted: Viewport | undefined;
  const moveTo = (viewport: Viewport | undefined, glides = true): void => {
    const still = !glides || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const options = { duration: still ? 0 : GLIDE_MS, interpolate: 'linear' } as const;
    if (viewport) void optionsStore.getState().panZoom?.setViewport(viewport, options);
  };
  const fit = (glides?: boolean): void => {
    fitted = fitting(designBounds(), viewportStore.getState());
    moveTo(fitted, glides);
  };
  const fitIfUnmoved = (): void => {
    const { panZoom, domNode } = optionsStore.getState();
    const { width, transform } = viewportStore.getState();
    if (!panZoom || !domNode || width === 0) return;
    if (!fitted || shallow(transform, [fitted.x, fitted.y, fitted.zoom])) fit(false);
    domNode.dataset.fitted = '';
  };
  const reveal = (ids: string[]): void => moveTo(revealing(ids, viewportStore.getState()));

  const start = (): (() => void) => {
    fitted = undefined;
    fitIfUnmoved();
    const stops = [
      optionsStore.subscribe((now, before) => now.panZoom !== before.panZoom && fitIfUnmoved()),
      viewportStore.subscribe((now, before) => {
        if (now.width !== before.width || now.height !== before.height) fitIfUnmoved();
      }),
      useView.subscribe(({ spotlight }, before) => {
        if (spotlight && spotlight !== before.spotlight) reveal(spotlight.holders);
      }),
      useConversation.subscribe(({ trace: { active }, running }, before) => {
        const inOverview = viewportStore.getState().transform[2] === fitted?.zoom;
        if (running && active && active !== before.trace.active && !inOverview) reveal([active]);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  };

  const camera: Camera = {
    fit: () => fit(),
    zoomBy: (factor) => void optionsStore.getState().panZoom?.scaleBy(factor),
    panBy: (x, y) => void optionsStore.getState().panBy({ x, y }),
  };
  return { camera, start };
}

const NONE: ReadonlySet<string> = new Set();

/** In a large design, the cards that are on the screen at a size that can be read. */
export function useSight(): ReadonlySet<string> | undefined {
  const { viewportStore } = useReactFlowStoreApi();
  const large = useDesign(({ design }) => isLarge(design));
  const [inSight, setInSight] = useState(NONE);
  useEffect(() => {
    if (!large) return undefined;
    let frame = 0;
    const look = (): void => {
      const seen = readableCards(viewportStore.getState());
      setInSight((before) => (shallow(before, seen) ? before : seen));
    };
    const lookSoon = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(look);
    };
    lookSoon();
    const stops = [viewportStore.subscribe(lookSoon), useDesign.subscribe(lookSoon)];
    return () => {
      cancelAnimationFrame(frame);
      stops.forEach((stop) => stop());
    };
  }, [large, viewportStore]);
  return large ? inSight : undefined;
}

/** A file may pile thousands of cards on one spot. */
const MOST_IN_SIGHT = 250;

function readableCards(screen: Screen): ReadonlySet<string> {
  if (screen.transform[2] < READABLE_ZOOM) return NONE;
  const { design } = useDesign.getState();
  const positions = positionsOf(design);
  const visible = visibleBox(screen);
  const seen = holdersOf(design).filter((holder) =>
    overlap(boxAt(holder, positions.get(holder.id) ?? ORIGIN), visible, SIGHT_MARGIN),
  );
  return new Set(seen.slice(-MOST_IN_SIGHT).map(({ id }) => id));
}
