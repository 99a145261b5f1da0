import { useReactFlowStoreApi } from '@xyflow/react';
import { useEffect, useMemo, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { overlap } from '../../engine/design/boxes';
import { useDesign } from '../../store/design';
import { cardBoxes } from '../../store/positions';
import { useGesture } from './gesture';
import { isLarge, READABLE_ZOOM, visibleBox, type Screen } from './viewport';

const SIGHT_MARGIN = 200;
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
      frame = 0;
      const seen = readableCards(viewportStore.getState());
      setInSight((before) => (shallow(before, seen) ? before : seen));
    };
    const lookSoon = (): void => {
      frame ||= requestAnimationFrame(look);
    };
    lookSoon();
    const stops = [viewportStore.subscribe(lookSoon), useDesign.subscribe(lookSoon)];
    return () => {
      cancelAnimationFrame(frame);
      stops.forEach((stop) => stop());
    };
  }, [large, viewportStore]);
  // A card that is being named needs its text field at once, before the view has got there.
  const renaming = useGesture((gesture) => gesture.renaming);
  return useMemo(() => {
    if (!large) return undefined;
    return renaming === undefined ? inSight : new Set([...inSight, renaming]);
  }, [large, inSight, renaming]);
}

/** A file may pile thousands of cards on one spot. */
const MOST_IN_SIGHT = 250;

function readableCards(screen: Screen): ReadonlySet<string> {
  if (screen.transform[2] < READABLE_ZOOM) return NONE;
  const visible = visibleBox(screen);
  const seen = cardBoxes().filter((box) => overlap(box, visible, SIGHT_MARGIN));
  return new Set(seen.slice(-MOST_IN_SIGHT).map(({ id }) => id));
}
