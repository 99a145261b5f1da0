import type { Design } from '../../design/schema';

/** What a model needs to know of a design to reason about its routing. No code, address or variable. */
export function outlineOf({ entry, fallback, agents, groups, handoffs, tools }: Design): object {
  return {
    entry,
    fallback,
    agents: agents.map(({ id, name, description, instructions, tools }) => ({
      id,
      name,
      description,
      instructions,
      tools,
    })),
    groups: groups.map(({ id, name, description, members, then }) => ({
      id,
      name,
      description,
      members,
      then,
    })),
    handoffs:
      handoffs === 'all'
        ? handoffs
        : handoffs.map(({ from, to, when, toolDescription, requires }) => ({
            from,
            to,
            when: toolDescription ?? when,
            requires,
          })),
    tools: tools.map(({ name, description }) => ({ name, description })),
  };
}

export const HOW_ROUTING_WORKS =
  'In this system, agents pass a conversation on by handoffs. An agent sees its own "instructions" ' +
  'as its system prompt, and one tool for each handoff that leaves it. That tool is described by ' +
  'the target\'s "description" and the handoff\'s "when".';

export const JSON_ONLY = 'Reply with one JSON object and nothing else.';
