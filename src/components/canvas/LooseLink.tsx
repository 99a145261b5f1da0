import { useInternalNode, ViewportPortal } from '@xyflow/react';
import type { ReactElement } from 'react';
import { svgPath } from '../../engine/design/curves';
import { directCurve } from '../../engine/design/routes';
import { useGesture } from './gesture';

const ALONE = { rank: 0, count: 1, reversed: false };

/** The line that follows the pointer while a link is being drawn. */
export default function LooseLink({ fixed }: { fixed: string }): ReactElement | null {
  const pointer = useGesture((gesture) => gesture.pointer);
  const card = useInternalNode(fixed);
  if (!pointer || !card) return null;
  const box = { ...card.position, width: card.width ?? 0, height: card.height ?? 0 };
  return (
    <ViewportPortal>
      <svg className="absolute overflow-visible" aria-hidden>
        <path
          className="loose-link"
          d={svgPath(directCurve(box, { ...pointer, width: 0, height: 0 }, ALONE))}
        />
      </svg>
    </ViewportPortal>
  );
}
