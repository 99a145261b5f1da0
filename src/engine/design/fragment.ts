import { stringify } from 'safe-stable-stringify';
import type { JsonObject } from '../json';
import { boundsOf, overlap, type Box } from './boxes';
import { identifier, namer } from './edits';
import { drawnHandoffs, findTool, helpersOf, holdersOf } from './graph';
import { boxesOf, placeAll, type Positions } from './layout';
import { without } from './removal';
import type { Design, Group, Holder, Tool } from './schema';
import { placeholdersIn } from './template';
import { LONGEST_TOOL_STEM } from './toolName';

const CLEARANCE = 40;

/**
 * Some holders as a design of their own, with the handoffs among them and their tools. Members and
 * agents that are used as tools come along, because nothing would work without them elsewhere.
 */
export function fragmentOf(design: Design, ids: string[]): Design {
  const kept = new Set(ids);
  for (const id of kept) for (const helper of helpersOf(design, id)) kept.add(helper);
  const others = holdersOf(design).flatMap(({ id }) => (kept.has(id) ? [] : id));
  const rest = without(design, { holders: others, handoffs: [] });
  const used = new Set(rest.agents.flatMap(({ tools }) => tools));
  const tools = rest.tools.filter(({ name }) => used.has(name));
  const variables = variablesRead({ ...rest, tools });
  return { ...rest, entry: ids[0] ?? '', tools, variables, cases: [] };
}

function variablesRead(design: Design): JsonObject {
  const names = [
    ...design.agents.flatMap(({ instructions }) =>
      placeholdersIn(instructions).map(({ name }) => name),
    ),
    ...[...design.tools, ...drawnHandoffs(design)].flatMap(({ requires = [] }) => requires),
  ];
  const read = new Set(names.flatMap((name) => [name, name.split('.')[0]]));
  return Object.fromEntries(Object.entries(design.variables).filter(([name]) => read.has(name)));
}

/** Adds copies of a fragment's holders, clear of `taken`, under ids and names that are free. */
export function withFragment(design: Design, fragment: Design, taken: Box[]): Design {
  const identify = identifier(
    design,
    holdersOf(fragment).map(({ id }) => id),
  );
  const positions = clearOf(taken, fragment);
  const identities = new Map(holdersOf(fragment).map(({ id, name }) => [id, identify(id, name)]));
  const newId = (id: string): string => identities.get(id)?.id ?? id;
  const copy = <One extends Holder>(holder: One): One => ({
    ...holder,
    ...identities.get(holder.id),
    position: positions.get(holder.id),
  });

  const { tools, newName } = mergeTools(design, fragment.tools, newId);
  const agents = fragment.agents.map((agent) => {
    const choice = agent.settings?.toolChoice;
    const settings = choice && { settings: { ...agent.settings, toolChoice: newName(choice) } };
    return { ...copy(agent), tools: agent.tools.map(newName), ...settings };
  });
  const handoffs = drawnHandoffs(fragment).map((handoff) => ({
    ...handoff,
    from: newId(handoff.from),
    to: newId(handoff.to),
  }));
  // A copy stays under the guardrails that were limited to its original.
  const guardrails = fragment.guardrails.flatMap((guardrail) =>
    guardrail.agents?.length ? { ...guardrail, agents: guardrail.agents.map(newId) } : [],
  );
  return {
    ...design,
    agents: [...design.agents, ...agents],
    groups: [...design.groups, ...fragment.groups.map((group) => relinked(copy(group), newId))],
    handoffs: design.handoffs === 'all' ? 'all' : [...design.handoffs, ...handoffs],
    tools,
    variables: { ...fragment.variables, ...design.variables },
    guardrails: [...design.guardrails, ...guardrails],
  };
}

function relinked(group: Group, newId: (id: string) => string): Group {
  const { members, selector, coordinator, then } = group;
  return {
    ...group,
    members: members.map(newId),
    selector:
      selector.kind === 'order' ? { ...selector, order: selector.order.map(newId) } : selector,
    ...(coordinator && { coordinator: newId(coordinator) }),
    ...(then && { then: newId(then) }),
  };
}

/** A tool that the design already has is shared. Another one of the same name gets a new name. */
function mergeTools(
  design: Design,
  incoming: Tool[],
  newId: (id: string) => string,
): { tools: Tool[]; newName: (name: string) => string } {
  const freeName = namer(
    design.tools.map(({ name }) => name),
    '_',
  );
  const names = new Map<string, string>();
  const tools = [...design.tools];
  for (const original of incoming) {
    const tool =
      original.kind === 'agent' ? { ...original, agent: newId(original.agent) } : original;
    const namesake = findTool(design, tool.name);
    if (namesake && stringify(namesake) === stringify(tool)) continue;
    const name = freeName(namesake ? tool.name.slice(0, LONGEST_TOOL_STEM) : tool.name);
    names.set(tool.name, name);
    tools.push({ ...tool, name });
  }
  return { tools, newName: (name) => names.get(name) ?? name };
}

/** The fragment's own arrangement, moved down until it covers nothing. */
function clearOf(taken: Box[], fragment: Design): Positions {
  const positions = placeAll(fragment);
  const bounds = boundsOf(boxesOf(fragment, positions));
  let { y } = bounds;
  for (const box of taken.toSorted((a, b) => a.y - b.y)) {
    if (overlap({ ...bounds, y }, box, CLEARANCE)) y = box.y + box.height + CLEARANCE;
  }
  return new Map([...positions].map(([id, at]) => [id, { x: at.x, y: at.y + y - bounds.y }]));
}
