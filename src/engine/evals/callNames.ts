import { findAgent, handoffsFrom, nameOf } from '../design/graph';
import { edgeAskedBy, handoffToolsOf, type HandoffTools } from '../design/handoffTools';
import type { Design, Handoff } from '../design/schema';
import { memoByIdentity } from '../memo';
import type { ToolCall } from '../model/reply';

const knownTools = memoByIdentity((_design: Design) => new Map<string, HandoffTools>());

function handoffToolsFor(design: Design, id: string): HandoffTools | undefined {
  const agent = findAgent(design, id);
  if (!agent) return undefined;
  const tools = knownTools(design).get(id) ?? handoffToolsOf(design, agent);
  knownTools(design).set(id, tools);
  return tools;
}

/** The edge that a call asks to cross, if it does. */
export function edgeCalled(design: Design, from: string, call: ToolCall): Handoff | undefined {
  const tools = handoffToolsFor(design, from);
  return tools && edgeAskedBy(tools, call);
}

/** An edge's own tool name. Cases may use it also where one `handoff` tool serves all edges. */
export function transferName(design: Design, edge: Handoff): string | undefined {
  const tools = handoffToolsFor(design, edge.from);
  if (tools?.style === 'perTarget') {
    const ways = [...tools.edges].filter(([, { to }]) => to === edge.to);
    // Under "all", an edge is made anew whenever it is asked for.
    return (ways.find(([, way]) => way === edge) ?? ways[0])?.[0];
  }
  const alone: Design = { ...design, handoffStyle: 'perTarget', handoffs: [edge] };
  const agent = findAgent(design, edge.from);
  return agent && [...handoffToolsOf(alone, agent).edges.keys()][0];
}

export function edgeNamed(design: Design, from: string, name: string): Handoff | undefined {
  const tools = handoffToolsFor(design, from);
  if (tools?.style !== 'single') return tools?.edges.get(name);
  return [...tools.edges.values()].find((edge) => transferName(design, edge) === name);
}

/** Whether an agent has a tool or a handoff of this name. */
export function offers(design: Design, agent: string, name: string): boolean {
  const isOwn = findAgent(design, agent)?.tools.includes(name);
  return isOwn || edgeNamed(design, agent, name) !== undefined;
}

/** What a case's `deny` may call a change of holder. */
export function namesOfChange(design: Design, from: string, to: string): string[] {
  const edges = handoffsFrom(design, from).filter((each) => each.to === to);
  return [to, nameOf(design, to), ...edges.flatMap((edge) => transferName(design, edge) ?? [])];
}
