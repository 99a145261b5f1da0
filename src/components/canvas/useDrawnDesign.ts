import { useState, useSyncExternalStore } from 'react';
import type { Agent, Design } from '../../engine/design/schema';
import { useDesign } from '../../store/design';
import { isOnCanvas, isTyping } from './elements';
import { isSame } from './reuse';
import { isLarge } from './viewport';

const PAUSE_MS = 300;

/** Most typing goes into instructions, and no card shows them. */
function looksAlike(design: Design, drawn: Design): boolean {
  const isAlike = (one: Agent, other: Agent | undefined): boolean =>
    one === other || isSame({ ...one, instructions: '' }, { ...other, instructions: '' }, 1);
  const { agents } = drawn;
  return (
    agents.length === design.agents.length &&
    isSame({ ...design, agents }, drawn, 1) &&
    design.agents.every((agent, place) => isAlike(agent, agents[place]))
  );
}

/** Drawing a large design would cost each key its frame. */
function canWait(design: Design): boolean {
  const focused = document.activeElement;
  return isLarge(design) && isTyping(focused) && !isOnCanvas(focused);
}

function follower(): Parameters<typeof useSyncExternalStore<Design>> {
  let drawn = useDesign.getState().design;
  const subscribe = (redraw: () => void): (() => void) => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const catchUp = (): void => {
      const { design } = useDesign.getState();
      if (looksAlike(design, drawn)) return;
      drawn = design;
      redraw();
    };
    catchUp();
    const stop = useDesign.subscribe(({ design }) => {
      clearTimeout(pause);
      if (canWait(design)) pause = setTimeout(catchUp, PAUSE_MS);
      else catchUp();
    });
    return () => {
      stop();
      clearTimeout(pause);
    };
  };
  return [subscribe, () => drawn];
}

/** The design as the canvas shows it. A large one takes in what is typed beside it at the next pause. */
export function useDrawnDesign(): Design {
  const [store] = useState(follower);
  return useSyncExternalStore(...store);
}
