import { append } from '../../grouping';
import { memoByIdentity } from '../../memo';
import { findAgent, findGroup, handoffsFrom, helpersOf, holdersOf, reachableFrom } from '../graph';
import type { Design } from '../schema';
import type { Finding } from './finding';
import { pathOf } from './places';

/** No id is empty. Going through this hub keeps "everyone may reach everyone" linear. */
const EVERYONE = '';

/** To whom a holder can pass the conversation on purpose, which leaves out the fallback. */
function successorsOf(design: Design, id: string): string[] {
  if (id === EVERYONE) return design.agents.map((agent) => agent.id);
  const group = findGroup(design, id);
  if (group) return group.then === undefined ? [] : [group.then];
  return design.handoffs === 'all' ? [EVERYONE] : handoffsFrom(design, id).map(({ to }) => to);
}

/** Whoever can come to hold the conversation. Members and agents used as tools do not. */
const possibleHolders = memoByIdentity((design: Design) =>
  reachableFrom(design.entry, (id) => [
    ...successorsOf(design, id),
    ...(design.fallback === undefined ? [] : [design.fallback]),
  ]),
);

export function* unreachable(design: Design): Generator<Finding> {
  const holders = possibleHolders(design);
  const used = reachableFrom(EVERYONE, (id) =>
    id === EVERYONE ? [...holders] : helpersOf(design, id),
  );
  for (const { id } of holdersOf(design)) {
    if (used.has(id)) continue;
    const canDraw = design.handoffs !== 'all' && findAgent(design, design.entry);
    const fix = canDraw ? ({ code: 'addHandoff', from: design.entry, to: id } as const) : undefined;
    yield { code: 'unreachable', path: pathOf(design, id), fix };
  }
}

/** Agents that would keep the conversation, whatever the person asks next. */
export function* deadEnds(design: Design): Generator<Finding> {
  // A group at the entry runs a task from start to end: it is no front desk to return to.
  if (design.resume === 'entry' || findGroup(design, design.entry)) return;
  const holders = possibleHolders(design);
  const senders = new Map<string, string[]>();
  for (const id of holders) for (const to of successorsOf(design, id)) append(senders, to, id);
  const leadingTo = (id: string): Set<string> => reachableFrom(id, (to) => senders.get(to) ?? []);

  // Specialists who all reach each other can do whatever the entry could do for the person.
  const [first = design.entry, ...others] = new Set(successorsOf(design, design.entry));
  const toFirst = leadingTo(first);
  const fromFirst = reachableFrom(first, (id) => successorsOf(design, id));
  const meshed = others.length > 0 && others.every((id) => toFirst.has(id) && fromFirst.has(id));
  const canReturn = meshed ? toFirst : leadingTo(design.entry);

  for (const [index, { id }] of design.agents.entries()) {
    if (!holders.has(id) || canReturn.has(id)) continue;
    const fix = { code: 'addHandoff', from: id, to: design.entry } as const;
    yield { code: 'noWayBack', path: ['agents', index, 'handoffs'], fix };
  }
}
