import { useReactFlow } from '@xyflow/react';
import type { PointerEvent as ReactPointerEvent } from 'react';
import { cancelLinking } from './actions';
import { holderAt, isEmptySpace } from './elements';
import { useGesture, type Linking } from './gesture';
import { withCommands } from './withCommands';

const CLICK_DISTANCE = 5;

/**
 * Drags a line's loose end to any part of a card. React Flow's own connections join fixed handles,
 * and here every link has a place of its own. A click without a drag waits for a card to be chosen.
 */
export function useLinkDrag(linking: Linking): (press: ReactPointerEvent) => void {
  const { screenToFlowPosition } = useReactFlow();
  return (press) => {
    if (press.button !== 0) return;
    const drag = new AbortController();
    const placeOf = ({ clientX: x, clientY: y }: PointerEvent) => screenToFlowPosition({ x, y });
    const move = (event: PointerEvent): void => {
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (distance > CLICK_DISTANCE) useGesture.setState({ pointer: placeOf(event) });
    };
    const drop = (event: PointerEvent): void => {
      drag.abort();
      const gesture = useGesture.getState();
      if (!gesture.linking || !gesture.pointer) return;
      // The click that follows would land on the pane, and clear the selection.
      addEventListener('click', swallow, { capture: true });
      setTimeout(() => removeEventListener('click', swallow, { capture: true }));
      const under = document.elementFromPoint(event.clientX, event.clientY);
      const chosen = holderAt(under);
      cancelLinking();
      withCommands(({ finishLinking, addAgentAt }) => {
        if (chosen !== undefined) finishLinking(linking, chosen);
        else if (isEmptySpace(under) && !linking.moves) addAgentAt(placeOf(event), linking.fixed);
      });
    };
    const cancel = (): void => {
      drag.abort();
      cancelLinking();
    };
    addEventListener('pointermove', move, { signal: drag.signal });
    addEventListener('pointerup', drop, { signal: drag.signal });
    addEventListener('pointercancel', cancel, { signal: drag.signal });
    useGesture.setState({ linking, pointer: undefined });
  };
}

function swallow(event: Event): void {
  event.stopPropagation();
}
