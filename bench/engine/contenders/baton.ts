import { logFromMessages } from '../../../src/engine/log/fromMessages';
import { startRun } from '../../../src/engine/run/startRun';
import { designOf } from '../../designs';
import { worldOn } from '../../world';
import type { Contender, Outcome } from '../contender';

export const contender: Contender = ({ agents, history, maxCalls, fetch }) => {
  const design = designOf({
    maxTurns: maxCalls,
    agents: agents.map(({ name, instructions }) => ({ id: name, instructions })),
    handoffs: agents.flatMap(({ name, targets }) => targets.map((to) => ({ from: name, to }))),
  });
  const { designs, events } = logFromMessages(design, history);
  const world = worldOn(fetch, maxCalls);

  return async (text) => {
    const outcome: Outcome = { text: '', agent: undefined };
    const why = await startRun(
      { designs, events: [...events] },
      { kind: 'message', text, design },
      {
        ...world,
        onDelta: (_, delta) => void (outcome.text += delta.text),
        onEvent(event) {
          if (event.type === 'request') outcome.agent = event.agent;
        },
      },
    ).done;
    if (why !== 'answered') throw new Error(`The turn ended as "${why}".`);
    return outcome;
  };
};
