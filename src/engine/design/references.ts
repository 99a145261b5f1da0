import { lookalikeOf, type Path, type Problem, type Referent } from '../input/problem';
import { MAX_NESTING } from '../limits';
import {
  drawnHandoffs,
  findAgent,
  findGroup,
  findHolder,
  findTool,
  helpersOf,
  holdersOf,
  nameOf,
} from './graph';
import type { Design, Group } from './schema';

/** Everything that a well-shaped design can still get wrong. Lazy: callers want only a few. */
export function* brokenReferences(design: Design): Generator<Problem> {
  yield* duplicates(design);
  for (const [what, name, ...path] of references(design)) {
    if (!exists(design, what, name)) yield unknown(design, what, name, path);
  }
  for (const [index, group] of design.groups.entries()) yield* strangersInOrder(group, index);
  yield* badNesting(design);
}

function* duplicates(design: Design): Generator<Problem> {
  for (const what of ['id', 'name'] as const) {
    const seen = new Set<string>();
    for (const list of ['agents', 'groups'] as const) {
      for (const [index, { [what]: name }] of design[list].entries()) {
        if (seen.has(name)) yield { code: 'duplicate', what, name, path: [list, index, what] };
        seen.add(name);
      }
    }
  }
  const seen = new Set<string>();
  for (const [index, { name }] of design.tools.entries()) {
    if (seen.has(name))
      yield { code: 'duplicate', what: 'tool', name, path: ['tools', index, 'name'] };
    seen.add(name);
  }
}

type Reference = [what: Referent, name: string, ...path: Path];

function* references(design: Design): Generator<Reference> {
  yield ['holder', design.entry, 'entry'];
  if (design.fallback !== undefined) yield ['agent', design.fallback, 'fallback'];
  for (const [i, { tools }] of design.agents.entries()) {
    for (const [j, name] of tools.entries()) yield ['tool', name, 'agents', i, 'tools', j];
  }
  for (const [i, { from, to }] of drawnHandoffs(design).entries()) {
    yield ['agent', from, 'handoffs', i, 'from'];
    yield ['holder', to, 'handoffs', i, 'to'];
  }
  for (const [i, tool] of design.tools.entries()) {
    if (tool.kind === 'agent') yield ['holder', tool.agent, 'tools', i, 'agent'];
  }
  for (const [i, { members, coordinator, then }] of design.groups.entries()) {
    for (const [j, id] of members.entries()) yield ['holder', id, 'groups', i, 'members', j];
    if (coordinator !== undefined) yield ['agent', coordinator, 'groups', i, 'coordinator'];
    if (then !== undefined) yield ['holder', then, 'groups', i, 'then'];
  }
  for (const [i, { agents = [] }] of design.guardrails.entries()) {
    for (const [j, id] of agents.entries()) yield ['holder', id, 'guardrails', i, 'agents', j];
  }
}

function exists(design: Design, what: Referent, name: string): boolean {
  if (what === 'tool') return findTool(design, name) !== undefined;
  return (what === 'agent' ? findAgent(design, name) : findHolder(design, name)) !== undefined;
}

function unknown(design: Design, what: Referent, name: string, path: Path): Problem {
  if (what === 'tool') {
    const tools = design.tools.map((tool) => tool.name);
    return { code: 'unknown', what, name, lookalike: lookalikeOf(name, tools), path };
  }
  if (path.at(-1) === 'from' && findGroup(design, name))
    return { code: 'groupAsSource', name, path };
  const holders = what === 'agent' ? design.agents : holdersOf(design);
  const ids = holders.map((holder) => holder.id);
  // A name where an id belongs is the commonest slip.
  const lookalike = holders.find((holder) => holder.name === name)?.id ?? lookalikeOf(name, ids);
  return { code: 'unknown', what, name, lookalike, path };
}

function* strangersInOrder({ selector, members }: Group, index: number): Generator<Problem> {
  if (selector.kind !== 'order') return;
  const known = new Set(members);
  for (const [position, name] of selector.order.entries()) {
    if (known.has(name)) continue;
    const path = ['groups', index, 'selector', 'order', position];
    yield { code: 'unknown', what: 'member', name, lookalike: lookalikeOf(name, members), path };
  }
}

/** Groups and agent tools must bottom out, and within the limit. */
function* badNesting(design: Design): Generator<Problem> {
  const depths = new Map<string, number>();
  const trail: string[] = [];
  let cycle: string[] | undefined;

  const depthOf = (id: string): number => {
    const known = depths.get(id);
    if (known !== undefined) return known;
    if (trail.includes(id)) cycle ??= [...trail.slice(trail.indexOf(id)), id];
    if (cycle || trail.length > MAX_NESTING) return Infinity;
    trail.push(id);
    const depth = helpersOf(design, id).reduce(
      (most, next) => Math.max(most, depthOf(next) + 1),
      0,
    );
    trail.pop();
    depths.set(id, depth);
    return depth;
  };

  for (const list of ['groups', 'agents'] as const) {
    for (const [index, { id, name }] of design[list].entries()) {
      if (depthOf(id) <= MAX_NESTING) continue;
      const path = [list, index];
      yield cycle
        ? { code: 'insideItself', names: cycle.map((step) => nameOf(design, step)), path }
        : { code: 'nestedTooDeep', name, path };
      return;
    }
  }
}
