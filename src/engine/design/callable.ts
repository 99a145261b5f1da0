import { MAX_TOOLS_PER_REQUEST } from '../limits';
import { handoffToolsOf } from './handoffTools';
import type { Agent, Design } from './schema';

/** The names of an agent's tools and handoff tools. */
export function callableBy(design: Design, agent: Agent): Set<string> {
  // Past the limit there is only the single tool, and listing everybody for each would be quadratic.
  const crowded = design.handoffs === 'all' && design.agents.length - 1 > MAX_TOOLS_PER_REQUEST;
  const handoffs = handoffToolsOf(crowded ? withOneTarget(design, agent) : design, agent);
  const names = handoffs.style === 'single' ? [handoffs.name] : handoffs.edges.keys();
  return new Set([...agent.tools, ...names]);
}

function withOneTarget(design: Design, { id }: Agent): Design {
  return { ...design, handoffStyle: 'single', handoffs: [{ from: id, to: design.entry }] };
}
