import { times } from '../measure';
import { answer, markdownPieces, transfer, type Events } from '../replies';
import type { Setup } from './contender';

interface Script extends Pick<Setup, 'agents' | 'history'> {
  replies: Events[];
  text: string;
}

interface Workload {
  label: string;
  script: () => Script;
  /** In one sample, so that a slow contender's code is warmed up as well as a fast one's. */
  leastTurns: number;
  /** From ms a turn to the label's unit. */
  scale: number;
  /** How many times faster than the faster peer Baton means to be. */
  target: number;
}

function chain(handoffs: number, chunks = 5, messages = 0): Script {
  const name = (index: number): string => `agent${index}`;
  const pieces = markdownPieces(chunks);
  return {
    agents: times(handoffs + 1, (index) => ({
      name: name(index),
      instructions: `You look after topic ${index}.`,
      targets: index < handoffs ? [name(index + 1)] : [],
    })),
    history: times(messages, (index) => ({
      role: index % 2 ? 'assistant' : 'user',
      content: `Message ${index}: the order left our depot on Monday and should arrive soon.`,
    })),
    replies: [...times(handoffs, (index) => transfer(name(index + 1))), answer(pieces)],
    text: pieces.join(''),
  };
}

export const WORKLOADS: Workload[] = [
  {
    label: 'Chain of 10 handoffs, ms per handoff',
    script: () => chain(10),
    leastTurns: 20,
    scale: 1 / 10,
    target: 3,
  },
  {
    label: 'Answer of 5,000 chunks, µs per chunk',
    script: () => chain(0, 5000),
    leastTurns: 2,
    scale: 1000 / 5000,
    target: 2.5,
  },
  {
    label: 'Chain of 200 handoffs, ms per handoff',
    script: () => chain(200),
    leastTurns: 1,
    scale: 1 / 200,
    target: 5,
  },
  {
    label: 'One turn on 2,000 messages, ms',
    script: () => chain(0, 5, 2000),
    leastTurns: 5,
    scale: 1,
    target: 8,
  },
];
