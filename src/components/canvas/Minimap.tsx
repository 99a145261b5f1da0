import { useReactFlow, useShallow, useViewportStore } from '@xyflow/react';
import { useMemo, type PointerEvent, type ReactElement } from 'react';
import { boundsOf, type Box } from '../../engine/design/boxes';
import { canvasText } from '../../i18n/canvas';
import type { CardNode } from './cards';
import { visibleBox } from './viewport';

const MARGIN = 120;

function boxOf({ position, width = 0, height = 0 }: CardNode): Box {
  return { ...position, width, height };
}

function outlines(cards: CardNode[]): string {
  return cards
    .map(boxOf)
    .map(({ x, y, width, height }) => `M${x},${y}h${width}v${height}h${-width}z`)
    .join('');
}

/** All cards are one path: React Flow's own minimap would add a component for each. */
export default function Minimap({ cards }: { cards: CardNode[] }): ReactElement {
  const { setCenter, getZoom } = useReactFlow();
  const { all, active, viewBox } = useMemo(() => {
    const { x, y, width, height } = boundsOf(cards.map(boxOf));
    return {
      all: outlines(cards),
      active: outlines(cards.filter(({ data }) => data.part)),
      viewBox: [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(' '),
    };
  }, [cards]);

  const look = ({
    buttons,
    clientX,
    clientY,
    currentTarget,
  }: PointerEvent<SVGSVGElement>): void => {
    if (buttons !== 1) return;
    const toDesign = currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDesign);
    void setCenter(x, y, { zoom: getZoom() });
  };

  return (
    <svg
      role="img"
      aria-label={canvasText.overview}
      viewBox={viewBox}
      onPointerDown={look}
      onPointerMove={look}
      className="pointer-events-auto h-24 w-36 cursor-pointer touch-none rounded-xl border bg-surface shadow-card max-md:hidden"
    >
      <path d={all} className="fill-line-strong" />
      <path
        d={active}
        strokeWidth={3}
        vectorEffect="non-scaling-stroke"
        className="fill-ok stroke-ok"
      />
      <Window />
    </svg>
  );
}

function Window(): ReactElement {
  const visible = useViewportStore(useShallow(visibleBox));
  return (
    <rect {...visible} vectorEffect="non-scaling-stroke" className="fill-accent/10 stroke-accent" />
  );
}
