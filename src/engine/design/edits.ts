import type { Point } from './boxes';
import { drawnHandoffs, findGroup, handoffsFrom, holdersNamedBy, holdersOf } from './graph';
import { derivedName, TRANSFER_PREFIX } from './handoffTools';
import type { Positions } from './layout';
import type { Agent, Design, Group, Holder } from './schema';

// Each edit returns a new design that shares all it did not touch with the old one.

/** Agents and groups by id, and handoffs by index. */
export interface Parts {
  holders: string[];
  handoffs: number[];
}

/** Like `map`, but returns the same list when no item changed. */
export function mapChanged<Item>(items: Item[], change: (item: Item) => Item): Item[] {
  const changed = items.map(change);
  return changed.some((item, index) => item !== items[index]) ? changed : items;
}

function changeHolders(design: Design, change: <One extends Holder>(holder: One) => One): Design {
  return {
    ...design,
    agents: mapChanged(design.agents, change),
    groups: mapChanged(design.groups, change),
  };
}

export function changeGroup(design: Design, id: string, change: Partial<Group>): Design {
  const groups = mapChanged(design.groups, (group) =>
    group.id === id ? { ...group, ...change } : group,
  );
  return { ...design, groups };
}

/** Hands out `wanted`, or else the same with the lowest free number, and never one twice. */
export function namer(taken: Iterable<string>, separator: string): (wanted: string) => string {
  const used = new Set(taken);
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/(?<=.)[ _-]\d{1,9}$/, '');
    let name = wanted;
    while (used.has(name)) {
      const number = (lastNumbers.get(stem) ?? 1) + 1;
      lastNumbers.set(stem, number);
      name = `${stem}${separator}${number}`;
    }
    used.add(name);
    return name;
  };
}

/**
 * Hands out ids and names that no agent or group of the design has. An id that cases still name is
 * free only for one who is `returning`, or a newcomer would be tested in its place.
 */
export function identifier(
  design: Design,
  returning: string[] = [],
): (id: string, name: string) => Pick<Holder, 'id' | 'name'> {
  const holders = holdersOf(design);
  const named = new Set(
    design.cases.flatMap((one) => [...holdersNamedBy(one), ...(one.deny ?? [])]),
  );
  for (const id of returning) named.delete(id);
  const freeId = namer([...holders.map(({ id }) => id), ...named], '_');
  const freeName = namer(
    holders.map(({ name }) => name),
    ' ',
  );
  return (id, name) => ({ id: freeId(id), name: freeName(name) });
}

export function newAgent(design: Design, name: string, position: Point): Agent {
  const identity = identifier(design)('agent', name);
  return { ...identity, description: '', instructions: '', tools: [], position };
}

export function newGroup(design: Design, name: string, members: string[], position: Point): Group {
  return {
    ...identifier(design)('group', name),
    description: '',
    members,
    selector: { kind: 'roundRobin' },
    maxRounds: 10,
    stop: [],
    position,
  };
}

/** A group's only way out is `then`. A handoff that is already there is not added again. */
export function withHandoff(design: Design, from: string, to: string): Design {
  const group = findGroup(design, from);
  if (group) return group.then === to ? design : changeGroup(design, from, { then: to });
  if (design.handoffs === 'all') return design;
  if (handoffsFrom(design, from).some((handoff) => handoff.to === to)) return design;
  return { ...design, handoffs: [...design.handoffs, { from, to }] };
}

/** Moves one end of a handoff. It keeps its rules, but no tool name that only says its old target. */
export function withHandoffMoved(
  design: Design,
  index: number,
  end: 'from' | 'to',
  id: string,
): Design {
  const handoff = drawnHandoffs(design)[index];
  if (!handoff || handoff[end] === id) return design;
  const moved = { ...handoff, [end]: id };
  const fold = (name = ''): string => name.toLowerCase().replace(/[\W_]/g, '');
  const old = [derivedName(design, handoff.to), TRANSFER_PREFIX + handoff.to];
  if (end === 'to' && old.map(fold).includes(fold(handoff.toolName))) delete moved.toolName;
  return { ...design, handoffs: drawnHandoffs(design).with(index, moved) };
}

export function withName(design: Design, id: string, name: string): Design {
  return changeHolders(design, (holder) =>
    holder.id === id && holder.name !== name ? { ...holder, name } : holder,
  );
}

export function withPositions(design: Design, positions: Positions): Design {
  return changeHolders(design, (holder) => {
    const to = positions.get(holder.id);
    const stays = !to || (to.x === holder.position?.x && to.y === holder.position.y);
    return stays ? holder : { ...holder, position: { x: to.x, y: to.y } };
  });
}

export function withMember(design: Design, group: Group, id: string): Design {
  if (group.members.includes(id)) return design;
  return changeGroup(design, group.id, { members: [...group.members, id] });
}

export function withMemberMoved(design: Design, group: Group, from: number, to: number): Design {
  const member = group.members[from];
  if (member === undefined || group.members[to] === undefined) return design;
  const members = group.members.toSpliced(from, 1).toSpliced(to, 0, member);
  return changeGroup(design, group.id, { members });
}
