import assert from 'node:assert/strict';
import { handoffsFrom } from '../src/engine/design/graph';
import type { Design } from '../src/engine/design/schema';
import type { Log } from '../src/engine/log/events';
import { logFromMessages } from '../src/engine/log/fromMessages';
import { readExample } from '../src/examples/readExample';
import { times } from './measure';

export function designOf(file: object): Design {
  return readExample({ baton: 1, ...file });
}

/** Agents on a grid, each with a handoff to the next and one to the agent a row further on. */
export function gridDesign(size: number): Design {
  const columns = Math.ceil(Math.sqrt(size));
  const id = (index: number): string => `agent${index % size}`;
  return designOf({
    name: `Grid of ${size}`,
    agents: times(size, (index) => ({
      id: id(index),
      name: `Agent ${index}`,
      description: `Answers questions on topic ${index}.`,
      instructions:
        `You look after topic ${index}. Keep it short, and pass on what is not yours. `.repeat(4),
      position: { x: (index % columns) * 320, y: Math.floor(index / columns) * 180 },
    })),
    handoffs: times(size, (index) =>
      [1, columns].map((step) => ({ from: id(index), to: id(index + step) })),
    ).flat(),
  });
}

/** The grid as a person would write it for the Agents SDK. */
export function pythonSource(size: number): string {
  const design = gridDesign(size);
  const agents = design.agents.map(
    ({ id, name, instructions }) => `${id} = Agent(name="${name}", instructions="${instructions}")`,
  );
  const handoffs = design.agents.map(
    ({ id }) =>
      `${id}.handoffs = [${handoffsFrom(design, id)
        .map(({ to }) => to)
        .join(', ')}]`,
  );
  return ['from agents import Agent', ...agents, ...handoffs, ''].join('\n');
}

/** Two agents who hand over to each other, with cases that each expect one handoff. */
export function pairDesign(cases = 0): Design {
  return designOf({
    name: 'Pair',
    agents: ['front', 'back'].map((id) => ({ id, instructions: `You are the ${id} desk.` })),
    handoffs: [
      { from: 'front', to: 'back' },
      { from: 'back', to: 'front' },
    ],
    cases: times(cases, (index) => ({
      messages: [{ role: 'user', content: `Where is order ${index}?` }],
      expect: { agent: 'back' },
    })),
  });
}

const EVENTS_A_TURN = 8;

/** A conversation of the pair, with a handoff in each turn. */
export function pairLog(events: number): Log {
  const messages = times(events / EVENTS_A_TURN, (turn) => {
    const name = `transfer_to_${turn % 2 ? 'front' : 'back'}`;
    const id = `call${turn}`;
    return [
      { role: 'user' as const, content: `Where is order ${turn}?` },
      { role: 'assistant' as const, tool_calls: [{ id, function: { name, arguments: '{}' } }] },
      { role: 'tool' as const, tool_call_id: id, content: 'Transferred.' },
      { role: 'assistant' as const, content: `Order **${turn}** left our depot on Monday.` },
    ];
  });
  const log = logFromMessages(pairDesign(), messages.flat(), { follow: true });
  assert(log.events.length >= events);
  return log;
}
