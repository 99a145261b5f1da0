import { groupBy } from '../grouping';
import { memoByIdentity } from '../memo';
import type { Agent, Design, Group, Handoff, Holder, Tool } from './schema';

// Indexes hang on the design's lists, so an edit to one list leaves the others' indexes in place.
const byId = memoByIdentity((items: Holder[]) => new Map(items.map((item) => [item.id, item])));
const byName = memoByIdentity((tools: Tool[]) => new Map(tools.map((tool) => [tool.name, tool])));
const bySource = memoByIdentity((handoffs: Handoff[]) => groupBy(handoffs, ({ from }) => from));

export function holdersOf(design: Design): Holder[] {
  return [...design.agents, ...design.groups];
}

/** None under `"all"`, which is never expanded. */
export function drawnHandoffs(design: Design): Handoff[] {
  return design.handoffs === 'all' ? [] : design.handoffs;
}

export function findAgent(design: Design, id: string): Agent | undefined {
  return byId(design.agents).get(id) as Agent | undefined;
}

export function findGroup(design: Design, id: string): Group | undefined {
  return byId(design.groups).get(id) as Group | undefined;
}

export function findHolder(design: Design, id: string): Holder | undefined {
  return findAgent(design, id) ?? findGroup(design, id);
}

export function findTool(design: Design, name: string): Tool | undefined {
  return byName(design.tools).get(name);
}

export function nameOf(design: Design, id: string): string {
  return findHolder(design, id)?.name ?? id;
}

export function toolsOf(design: Design, agent: Agent): Tool[] {
  return [...new Set(agent.tools)].flatMap((name) => findTool(design, name) ?? []);
}

export function handoffsFrom(design: Design, id: string): Handoff[] {
  if (design.handoffs !== 'all') return bySource(design.handoffs).get(id) ?? [];
  if (!findAgent(design, id)) return [];
  return design.agents.filter((other) => other.id !== id).map((to) => ({ from: id, to: to.id }));
}

/** One key for all crossings from one holder to another. */
export function edgeKey(from: string, to: string): string {
  return `${from.length}:${from}>${to}`;
}

/** Everyone who can be reached from `start`, itself included, nearest first. */
export function reachableFrom(start: string, next: (id: string) => string[]): Set<string> {
  const reached = new Set([start]);
  for (const id of reached) for (const neighbour of next(id)) reached.add(neighbour);
  return reached;
}

/** The members and the coordinator of a group. Nobody for an agent. */
export function participantsOf(design: Design, id: string): string[] {
  const group = findGroup(design, id);
  if (!group) return [];
  return group.coordinator === undefined ? group.members : [...group.members, group.coordinator];
}

/** Who works for this holder without a change of holder: participants, and agents used as tools. */
export function helpersOf(design: Design, id: string): string[] {
  const agent = findAgent(design, id);
  if (!agent) return participantsOf(design, id);
  return toolsOf(design, agent).flatMap((tool) => (tool.kind === 'agent' ? tool.agent : []));
}

export function holdersNamedBy({ agent, expect }: Design['cases'][number]): string[] {
  const ids = new Set([agent, expect.agent, ...(expect.path ?? [])]);
  return [...ids].filter((id) => id !== undefined);
}
