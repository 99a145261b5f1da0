import {
  findGroup,
  findHolder,
  handoffsFrom,
  holdersOf,
  nameOf,
  toolsOf,
} from '../../design/graph';
import { handoffSpecs, handoffToolsOf } from '../../design/handoffTools';
import type { Agent, Design, Handoff, Holder, Tool } from '../../design/schema';
import { MAX_TOOLS_PER_REQUEST } from '../../limits';
import { memoByIdentity } from '../../memo';

/** Up to here, "every agent may reach every other" is written out edge by edge. */
const MOST_SPELLED_OUT = 12;

/** A handoff, with the tool that Baton offers for it. */
export interface Edge {
  handoff: Handoff;
  target: Holder;
  toolName: string;
  description: string;
}

export interface AgentPlan {
  agent: Agent;
  tools: Tool[];
  edges: Edge[];
  /** The name of the one tool that stands for all its handoffs, if it has such a tool. */
  single?: string;
}

/** What every target needs to know of a design. */
export interface Plan {
  design: Design;
  agents: AgentPlan[];
  /** Of all agents. */
  edges: Edge[];
  /** In place of `edges`, when there would be too many: one edge to each agent, open to all. */
  everyone?: Edge[];
  /** The groups that a handoff leads to. An SDK needs an agent to stand for each. */
  standIns: Holder[];
}

export const planOf = memoByIdentity((design: Design): Plan => {
  const isCrowd = design.handoffs === 'all' && design.agents.length > MOST_SPELLED_OUT;
  const agents = design.agents.map((agent): AgentPlan => {
    const tools = toolsOf(design, agent);
    const handoffs = isCrowd ? [] : handoffsFrom(design, agent.id);
    const count = isCrowd ? design.agents.length - 1 : handoffs.length;
    const isSingle =
      design.handoffStyle === 'single' || tools.length + count > MAX_TOOLS_PER_REQUEST;
    const single = isSingle && count > 0 ? singleName(design, agent) : undefined;
    return { agent, tools, edges: edgesOf(design, agent, handoffs), single };
  });
  const edges = agents.flatMap((plan) => plan.edges);
  const targets = new Set(edges.map(({ target }) => target));
  return {
    design,
    agents,
    edges,
    everyone: isCrowd ? edgesToAll(design) : undefined,
    standIns: design.groups.filter((group) => targets.has(group)),
  };
});

function singleName(design: Design, agent: Agent): string | undefined {
  const tools = handoffToolsOf({ ...design, handoffStyle: 'single', handoffs: [] }, agent);
  return tools.style === 'single' ? tools.name : undefined;
}

/** The code declares a tool for each edge, also where it then offers them as one. */
function edgesOf(design: Design, agent: Agent, handoffs: Handoff[]): Edge[] {
  const named = perTargetEdges(design, agent, handoffs);
  const specs = handoffSpecs(design, { style: 'perTarget', edges: named }, () => true);
  return specs.flatMap(({ name, description }) => {
    const handoff = named.get(name);
    const target = handoff && findHolder(design, handoff.to);
    return target ? [{ handoff, target, toolName: name, description }] : [];
  });
}

function perTargetEdges(design: Design, agent: Agent, handoffs: Handoff[]): Map<string, Handoff> {
  const tools = handoffToolsOf({ ...design, handoffStyle: 'perTarget', handoffs }, agent);
  if (tools.style === 'perTarget') return tools.edges;
  // Too many to offer one by one, so no model sees these names.
  return new Map(handoffs.map((handoff, index) => [`handoff_to_${index + 1}`, handoff]));
}

function edgesToAll(design: Design): Edge[] {
  const [first] = design.agents;
  if (!first) return [];
  const handoffs = design.agents.map(({ id }) => ({ from: first.id, to: id }));
  return edgesOf(design, { ...first, tools: [] }, handoffs);
}

/** Whether the description is the one that both Agents SDKs derive, but for a trailing space. */
export function hasSdkDescription({ target, description }: Edge): boolean {
  const derived = `Handoff to the ${target.name} agent to handle the request. ${target.description}`;
  return description === (target.description === '' ? derived.trimEnd() : derived);
}

/** Whether the conversation can come back to a holder within one turn. */
export function hasCycle({ design, edges, everyone }: Plan): boolean {
  if (everyone) return true;
  const next = (id: string): string[] => {
    const then = findGroup(design, id)?.then;
    return then === undefined ? handoffsFrom(design, id).map(({ to }) => to) : [then];
  };
  const inbound = new Map(holdersOf(design).map(({ id }) => [id, 0]));
  const count = (id: string, by: number): number => {
    inbound.set(id, (inbound.get(id) ?? 0) + by);
    return inbound.get(id) ?? 0;
  };
  for (const { target } of edges) count(target.id, 1);
  for (const { then } of design.groups) if (then !== undefined) count(then, 1);
  const free = [...inbound].filter(([, waiting]) => waiting === 0).map(([id]) => id);
  for (const id of free) for (const to of next(id)) if (count(to, -1) === 0) free.push(to);
  return free.length < inbound.size;
}

export function namesOf(design: Design, ids: string[]): string[] {
  return ids.map((id) => nameOf(design, id));
}
