import { useState } from 'react';
import type { Agent, Design } from '../../engine/design/schema';
import { useDesign } from '../../store/design';
import { isSame } from './reuse';

function looksAlike(one: Agent, other: Agent | undefined): boolean {
  return one === other || isSame({ ...one, instructions: '' }, { ...other, instructions: '' }, 1);
}

function keepingLook(): (state: { design: Design }) => Design {
  let drawn: Design | undefined;
  return ({ design }) => {
    const { agents = [] } = drawn ?? {};
    const isAlike =
      agents.length === design.agents.length &&
      isSame({ ...design, agents }, drawn, 1) &&
      design.agents.every((agent, place) => looksAlike(agent, agents[place]));
    return drawn && isAlike ? drawn : (drawn = design);
  };
}

/** The design, but for later edits to instructions: most typing goes there, and no card shows them. */
export function useDrawnDesign(): Design {
  const [select] = useState(keepingLook);
  return useDesign(select);
}
