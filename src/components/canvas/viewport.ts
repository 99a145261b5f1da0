import { getViewportForBounds, useReactFlowStoreApi, type Viewport } from '@xyflow/react';
import { useEffect, useMemo } from 'react';
import { shallow } from 'zustand/shallow';
import { boundsOf, type Box } from '../../engine/design/boxes';
import { pointOn } from '../../engine/design/curves';
import { linksOf } from '../../engine/design/links';
import { MOST_ROUTED, routeLinks } from '../../engine/design/routes';
import type { Design } from '../../engine/design/schema';
import { memoByIdentity } from '../../engine/memo';
import { useConversation } from '../../store/conversation';
import { useDesign } from '../../store/design';
import { cardBoxes } from '../../store/positions';
import { showsEditTools, useIsWide } from '../../store/screen';
import { useView } from '../../store/view';
import { MOST_EDGES } from './edges';

export const MIN_ZOOM = 0.02;
/** Above this many cards, only those that can be read are drawn in full, and there is a minimap. */
const MANY_CARDS = 40;
export const READABLE_ZOOM = 0.3;
const COMFORTABLE_ZOOM = 0.55;
const SHORT_SCREEN = 440;
const MINIMAP_ROOM = 170;
/** The room that the controls along the bottom take. */
const CONTROLS = { height: 56, checks: 132, viewTools: 150, fitButton: 48 };
const GLIDE_MS = 200;

type Stores = ReturnType<typeof useReactFlowStoreApi>;
export type Screen = ReturnType<Stores['viewportStore']['getState']>;

export interface Camera {
  fit: () => void;
  zoomBy: (factor: number) => void;
  panBy: (x: number, y: number) => void;
}

/** The part of the design that is on the screen. */
export function visibleBox({ transform: [x, y, zoom], width, height }: Screen): Box {
  return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom };
}

export function isLarge({ agents, groups }: Design): boolean {
  return agents.length + groups.length > MANY_CARDS;
}

/** Keeps cards from under the toolbar and the controls along the bottom. */
function paddingOf({ height }: Screen): { top: number; bottom: number; left: number } {
  if (height >= SHORT_SCREEN) return { top: 72, bottom: CONTROLS.height, left: 28 };
  const hasToolbar = showsEditTools(useIsWide.getState(), useView.getState());
  return { top: hasToolbar ? 56 : 14, bottom: 14, left: 12 };
}

function fitting(bounds: Box, screen: Screen, maxZoom = 1): Viewport {
  const { width, height } = screen;
  const { top, bottom, left } = paddingOf(screen);
  const hasMinimap = isLarge(useDesign.getState().design) && width > 3 * MINIMAP_ROOM;
  const within = (padding: { bottom: number; left: number; right: number }): Viewport =>
    getViewportForBounds(bounds, width, height, MIN_ZOOM, maxZoom, {
      ...padding,
      top,
      right: hasMinimap ? MINIMAP_ROOM : padding.right,
    });
  // On a short screen there may be more room between the controls along the bottom than above them.
  const above = within({ bottom: CONTROLS.height, left, right: left });
  const right = useIsWide.getState() ? CONTROLS.viewTools : CONTROLS.fitButton;
  const between = within({ bottom, left: CONTROLS.checks, right });
  return between.zoom > above.zoom ? between : above;
}

/** The cards, and the edges that go round the outside of them. */
const extentOf = memoByIdentity((design: Design): Box => {
  const boxes = cardBoxes();
  const links = linksOf(design);
  if (boxes.length > MOST_ROUTED.boxes || links.length > MOST_EDGES) return boundsOf(boxes);
  const routes = [...routeLinks(links, boxes).values()];
  const middles = routes.map(({ curve }) => ({ ...pointOn(curve, 0.5), width: 0, height: 0 }));
  return boundsOf([...boxes, ...middles]);
});

function fittingAll(screen: Screen): Viewport {
  return fitting(extentOf(useDesign.getState().design), screen);
}

function isReadable(wanted: Box, screen: Screen): boolean {
  const [x, y, zoom] = screen.transform;
  const { top, bottom, left } = paddingOf(screen);
  return (
    zoom >= READABLE_ZOOM &&
    wanted.x * zoom + x >= left - 1 &&
    wanted.y * zoom + y >= top - 1 &&
    (wanted.x + wanted.width) * zoom + x <= screen.width - left + 1 &&
    (wanted.y + wanted.height) * zoom + y <= screen.height - bottom + 1
  );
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
  const moveTo = (viewport: Viewport, glides = true): void => {
    const still = !glides || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const options = { duration: still ? 0 : GLIDE_MS, interpolate: 'linear' } as const;
    void optionsStore.getState().panZoom?.setViewport(viewport, options);
  };
  const fit = (glides?: boolean): void => {
    fitted = fittingAll(viewportStore.getState());
    moveTo(fitted, glides);
  };
  const isUnmoved = (): boolean =>
    !fitted || shallow(viewportStore.getState().transform, [fitted.x, fitted.y, fitted.zoom]);
  const fitIfUnmoved = (): void => {
    const { panZoom, domNode } = optionsStore.getState();
    const { width } = viewportStore.getState();
    if (!panZoom || !domNode || width === 0) return;
    if (isUnmoved()) fit(false);
    domNode.dataset.fitted = '';
  };
  const reveal = (ids: string[]): void => {
    const screen = viewportStore.getState();
    const boxes = cardBoxes(ids);
    if (boxes.length === 0 || isReadable(boundsOf(boxes), screen)) return;
    if (fittingAll(screen).zoom >= COMFORTABLE_ZOOM) return fit();
    moveTo(fitting(boundsOf(boxes), screen, Math.max(screen.transform[2], COMFORTABLE_ZOOM)));
  };

  const start = (): (() => void) => {
    fitted = undefined;
    fitIfUnmoved();
    const stops = [
      optionsStore.subscribe((now, before) => now.panZoom !== before.panZoom && fitIfUnmoved()),
      viewportStore.subscribe((now, before) => {
        if (now.width !== before.width || now.height !== before.height) fitIfUnmoved();
      }),
      useView.subscribe(({ spotlight, panel }, before) => {
        if (panel !== before.panel && !useIsWide.getState()) fitIfUnmoved();
        if (spotlight && spotlight !== before.spotlight) reveal(spotlight.holders);
      }),
      useConversation.subscribe(({ trace: { active }, running }, before) => {
        if (running && active && active !== before.trace.active && !isUnmoved()) reveal([active]);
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
