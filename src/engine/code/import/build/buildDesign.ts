import { findAgent } from '../../../design/graph';
import { handoffSpecs, handoffToolsOf } from '../../../design/handoffTools';
import type { Agent, Design, Handoff } from '../../../design/schema';
import { FORMAT_VERSION } from '../../../design/schema';
import { placeholdersIn } from '../../../design/template';
import { groupBy } from '../../../grouping';
import { valueAt } from '../../../json';
import { MAX_NESTING } from '../../../limits';
import { optionsOf } from '../evaluate/values';
import { option } from '../sdks/dialect';
import { AgentReader } from './agents';
import type { Draft } from './draft';
import { reportMovingGates } from './gates';
import { startOf } from './start';

export function buildDesign(draft: Draft, name: string): Design {
  const reader = new AgentReader(draft);
  const all = reader.readAll();
  const agents = withoutJudges(draft, all, reader.judges);
  cutToolCycles(draft, agents);
  const ids = new Set(agents.map(({ id }) => id));
  const used = new Set(agents.flatMap(({ tools }) => tools));
  const design: Design = {
    baton: FORMAT_VERSION,
    name,
    ...startOf(draft, agents),
    handoffStyle: 'perTarget',
    agents,
    handoffs: [],
    tools: [...draft.tools.values()].filter((tool) => used.has(tool.name)),
    groups: [],
    guardrails: [...draft.guardrails.values()],
    cases: [],
  };
  reportFilledBraces(draft, design);
  reportUnreachedReads(draft, design);
  reportUnreadChanges(draft);
  reportMovingGates(draft);
  return {
    ...design,
    handoffs: unpinned(
      design,
      draft.handoffs.filter(({ from }) => ids.has(from)),
    ),
  };
}

/** An agent that only a guardrail asks has become that guardrail. */
function withoutJudges(draft: Draft, agents: Agent[], judges: Set<string>): Agent[] {
  const needed = new Set([
    ...draft.handoffs.map(({ to }) => to),
    ...[...draft.tools.values()].flatMap((tool) => (tool.kind === 'agent' ? tool.agent : [])),
    ...[...draft.guardrails.values()].flatMap((guardrail) => guardrail.agents ?? []),
  ]);
  return agents.filter(({ id }) => needed.has(id) || !judges.has(id));
}

/** Agent tools have to bottom out, so the one that closes a circle, or lies too deep, gets a stand-in. */
function cutToolCycles(draft: Draft, agents: Agent[]): void {
  const byId = new Map(agents.map((agent) => [agent.id, agent]));
  const depths = new Map<string, number>();
  const depthOf = (id: string): number => {
    const known = depths.get(id);
    if (known !== undefined) return known;
    depths.set(id, Infinity);
    let deepest = 0;
    for (const name of byId.get(id)?.tools ?? []) {
      const [tool, at] = [draft.tools.get(name), draft.toolPlaces.get(name)];
      if (tool?.kind !== 'agent' || !at) continue;
      const depth = depthOf(tool.agent) + 1;
      if (depth <= MAX_NESTING) deepest = Math.max(deepest, depth);
      else {
        const { agent, context: _, ...rest } = tool;
        draft.tools.set(name, {
          ...rest,
          kind: 'fixed',
          result: `[stand-in for the answer of ${agent}]`,
        });
        draft.lose('toolCycle', at, name);
      }
    }
    depths.set(id, deepest);
    return deepest;
  };
  for (const { id } of agents) depthOf(id);
}

/** Keeps a name or a description only where Baton's own would differ, so that the rest follow later edits. */
function unpinned(design: Design, handoffs: Handoff[]): Handoff[] {
  const derived = new Map<string, { name: string; description: string }>();
  const targets = [...new Set(handoffs.map(({ to }) => to))];
  const probe: Agent = { id: '', name: '', description: '', instructions: '', tools: [] };
  for (const to of targets) {
    const one = { ...design, handoffs: [{ from: '', to }] };
    const [spec] = handoffSpecs(one, handoffToolsOf(one, probe), () => true);
    if (spec) derived.set(to, spec);
  }
  return handoffs.map(({ toolName, toolDescription = '', ...edge }) => {
    const own = derived.get(edge.to);
    const opening = `${own?.description} `;
    const isExtended =
      toolDescription.startsWith(opening) &&
      !/\s$/.test(findAgent(design, edge.to)?.description ?? '') &&
      /\S$/.test(toolDescription);
    return {
      ...edge,
      when: isExtended ? toolDescription.slice(opening.length) : undefined,
      toolName: toolName === own?.name ? undefined : toolName,
      toolDescription:
        isExtended || toolDescription === own?.description ? undefined : toolDescription,
    };
  });
}

/** Double braces that the code sends as they are, but that Baton would fill in. */
function reportFilledBraces(draft: Draft, { agents, variables }: Design): void {
  // Middleware may be what fills them in, and is reported as it is.
  const plain = draft.roster.members.filter(({ things }) => !option(things[0], 'middleware'));
  const places = new Map(plain.map(({ id, things }) => [id, things[0].at]));
  for (const { id, name: subject, instructions } of agents) {
    const at = places.get(id);
    for (const { name, hasDefault } of placeholdersIn(instructions)) {
      const isMeant = draft.reads.has(name) || draft.m.texts.filledLater.has(name);
      if (at && !isMeant && (hasDefault || valueAt(variables, name) !== undefined))
        draft.lose('braces', at, subject, name);
    }
  }
}

/** `state.seat`, once it has a value of its own, is a variable apart from `state`. */
function reportUnreachedReads(draft: Draft, { variables }: Design): void {
  const reads = new Set([...draft.reads.keys(), ...draft.m.texts.filledLater]);
  const apart = new Set([...Object.keys(variables), ...draft.written.map(({ name }) => name)]);
  const shadowed = new Set([...reads].filter((name) => apart.has(name)).flatMap(parentsOf));
  for (const { name, at, subject } of draft.written)
    if (shadowed.has(name) || parentsOf(name).some((parent) => reads.has(parent)))
      draft.lose('nested', at, subject, name);
}

/** A list counts if it is an agent's, or if it holds what one does: the agent may have a copy. */
function reportUnreadChanges(draft: Draft): void {
  for (const [target, changes] of groupBy(draft.m.unread, (change) => change.target)) {
    const parts = Array.isArray(target) ? [target, ...target.flatMap(optionsOf)] : undefined;
    if (parts && !parts.some((part) => draft.listed.has(part))) continue;
    for (const { at, onlyReorders } of changes)
      if (!onlyReorders || draft.listed.has(target)) draft.lose('change', at, '');
  }
}

function parentsOf(name: string): string[] {
  return Array.from(name.matchAll(/\./g), ({ index }) => name.slice(0, index));
}
