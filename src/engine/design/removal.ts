import { mapChanged, type Parts } from './edits';
import type { Agent, Design, Group, Guardrail } from './schema';

type Gone = ReadonlySet<string>;

/** Removes holders and handoffs, and mends all that refers to them but the test cases. The entry must not be one. */
export function without(design: Design, parts: Parts): Design {
  const gone = new Set(parts.holders);
  const cut = new Set(parts.handoffs);
  // A tool that is an agent cannot outlive it.
  const goneTools = new Set(
    design.tools.flatMap((tool) =>
      tool.kind === 'agent' && gone.has(tool.agent) ? tool.name : [],
    ),
  );
  return {
    ...unset(design, 'fallback', gone),
    agents: mapChanged(
      reject(design.agents, ({ id }) => gone.has(id)),
      (agent) => withoutTools(agent, goneTools),
    ),
    groups: mapChanged(
      reject(design.groups, ({ id }) => gone.has(id)),
      (group) => withoutMembers(unset(unset(group, 'coordinator', gone), 'then', gone), gone),
    ),
    handoffs:
      design.handoffs === 'all'
        ? 'all'
        : reject(
            design.handoffs,
            ({ from, to }, i) => cut.has(i) || gone.has(from) || gone.has(to),
          ),
    tools: reject(design.tools, ({ name }) => goneTools.has(name)),
    guardrails: guardrailsWithout(design.guardrails, gone),
  };
}

function withoutTools(agent: Agent, gone: Gone): Agent {
  const tools = reject(agent.tools, (name) => gone.has(name));
  if (tools === agent.tools) return agent;
  const settings = agent.settings && { settings: unset(agent.settings, 'toolChoice', gone) };
  return { ...agent, tools, ...settings };
}

/** A fixed order may name members only. */
export function withoutMembers(group: Group, gone: Gone): Group {
  const members = reject(group.members, (id) => gone.has(id));
  if (members === group.members) return group;
  const { selector } = group;
  if (selector.kind !== 'order') return { ...group, members };
  const order = reject(selector.order, (id) => gone.has(id));
  return { ...group, members, selector: { ...selector, order } };
}

/** A guardrail goes with the last agent that it was limited to, or it would cover everyone. */
function guardrailsWithout(guardrails: Guardrail[], gone: Gone): Guardrail[] {
  const narrowed = mapChanged(guardrails, (guardrail) => {
    const agents = guardrail.agents && reject(guardrail.agents, (id) => gone.has(id));
    return agents === guardrail.agents ? guardrail : { ...guardrail, agents };
  });
  return reject(narrowed, (after, index) => after !== guardrails[index] && !after.agents?.length);
}

/** The same list if nothing is rejected. */
function reject<Item>(items: Item[], isGone: (item: Item, index: number) => boolean): Item[] {
  const kept = items.filter((item, index) => !isGone(item, index));
  return kept.length === items.length ? items : kept;
}

/** Drops an optional key that names something that is gone. */
function unset<Key extends string, Owner extends { [Each in Key]?: string }>(
  owner: Owner,
  key: Key,
  gone: Gone,
): Owner {
  const { [key]: name, ...rest } = owner;
  return name !== undefined && gone.has(name) ? (rest as Owner) : owner;
}
