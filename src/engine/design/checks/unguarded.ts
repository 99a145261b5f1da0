import type { JsonObject } from '../../json';
import { unmet } from '../../run/variables';
import {
  drawnHandoffs,
  findAgent,
  findGroup,
  handoffsFrom,
  participantsOf,
  toolsOf,
} from '../graph';
import type { Design, Handoff, Tool } from '../schema';
import type { Finding } from './finding';
import { pathOf } from './places';

/** A set of sensitive tools, one bit each, so that one walk follows all of them at once. */
type Tools = bigint;

/** One way of arriving at a holder. */
interface Visit {
  id: string;
  /** The tools that nobody has approved on this way, and on no way found before it. */
  open: Tools;
  from?: Visit;
}

interface Access {
  /** All that a holder can use. The approval rule goes by these (R10). */
  held: Tools;
  /** Those of them that it can call with no guard on the tool, nor on an agent tool in between. */
  exposed: Tools;
}

const STEPS_SHOWN = 6;

/** A requirement guards nothing if it holds at the start, or once an unguarded edge is crossed. */
function guardTest(design: Design): (item: Tool | Handoff) => boolean {
  const free: JsonObject = { ...design.variables };
  const isGuarded = ({ approve, requires }: Tool | Handoff): boolean =>
    approve === true || unmet({ requires }, free).length > 0;
  const given = drawnHandoffs(design).flatMap((edge) =>
    isGuarded(edge) ? [] : Object.entries(edge.set ?? {}),
  );
  for (const [name, value] of given) if (value) free[name] = value;
  return isGuarded;
}

function accessTable(
  design: Design,
  sensitive: string[],
  isGuarded: (tool: Tool) => boolean,
): (id: string) => Access {
  const bits = new Map(sensitive.map((name, index) => [name, 1n << BigInt(index)]));
  const known = new Map<string, Access>();
  const accessOf = (id: string): Access => {
    const cached = known.get(id);
    if (cached) return cached;
    const access = { held: 0n, exposed: 0n };
    const include = ({ held, exposed }: Access, guarded = false): void => {
      access.held |= held;
      if (!guarded) access.exposed |= exposed;
    };
    const agent = findAgent(design, id);
    for (const tool of agent ? toolsOf(design, agent) : []) {
      const bit = bits.get(tool.name) ?? 0n;
      include({ held: bit, exposed: bit }, isGuarded(tool));
      if (tool.kind === 'agent') include(accessOf(tool.agent), isGuarded(tool));
    }
    for (const participant of participantsOf(design, id)) include(accessOf(participant));
    known.set(id, access);
    return access;
  };
  return accessOf;
}

/** The fallback and a group's `then` count as edges with no rules, unless an edge leads there. */
function exitsOf(design: Design, id: string, skipDrawn: boolean): Handoff[] {
  const then = findGroup(design, id)?.then;
  const other = findAgent(design, id) ? design.fallback : then;
  const drawn = skipDrawn ? [] : handoffsFrom(design, id);
  const isCovered = drawn.some(({ to }) => to === other);
  return other === undefined || isCovered ? drawn : [...drawn, { from: id, to: other }];
}

function trailOf(design: Design, last: Visit): (string | undefined)[] {
  const steps: string[] = [];
  let visit: Visit | undefined = last;
  for (; visit && steps.length < STEPS_SHOWN; visit = visit.from) steps.unshift(visit.id);
  if (!visit) return steps;
  return visit.from ? [design.entry, undefined, ...steps] : [design.entry, ...steps];
}

/** Each way in to a sensitive tool that no approval or requirement covers, with a path to it. */
export function* unguardedTools(design: Design): Generator<Finding> {
  const sensitive = design.tools.flatMap((tool) => (tool.sensitive ? tool.name : []));
  if (sensitive.length === 0) return;
  const isGuarded = guardTest(design);
  const accessOf = accessTable(design, sensitive, isGuarded);

  const report = (visit: Visit, reached: Tools, edge?: Handoff): Finding => {
    const tools = namesOf(reached, sensitive);
    const finding = { code: 'unguarded', tools, trail: trailOf(design, visit) } as const;
    if (edge?.approve === false) {
      const path = [...pathOf(design, edge), 'approve'];
      return { ...finding, because: 'waived', path, fix: { code: 'askOnCrossing' } };
    }
    const path = [...pathOf(design, visit.id), 'tools'];
    const because = edge ? 'heldIndirectly' : 'entry';
    return { ...finding, because, path, fix: { code: 'askAtEachCall', tools } };
  };

  const start: Visit = { id: design.entry, open: (1n << BigInt(sensitive.length)) - 1n };
  if (accessOf(start.id).exposed) yield report(start, accessOf(start.id).exposed);

  // A holder is visited again only for tools that were approved on every earlier way to it.
  const visits = [start];
  const seen = new Map([[start.id, start.open]]);
  const reported = new Map<string, Tools>();
  let listedEveryone = false;
  for (const visit of visits) {
    const sender = accessOf(visit.id);
    // Among "all", a sender matters only if it holds more than it exposes; one lists the others.
    const plain = design.handoffs === 'all' && listedEveryone && sender.held === sender.exposed;
    listedEveryone ||= findAgent(design, visit.id) !== undefined;
    for (const edge of exitsOf(design, visit.id, plain)) {
      if (isGuarded(edge)) continue;
      const receiver = accessOf(edge.to);
      const approved = edge.approve === false ? 0n : receiver.held & ~sender.held;
      const open = visit.open & ~approved;
      const before = seen.get(edge.to) ?? 0n;
      const next = { id: edge.to, open: open & ~before, from: visit };
      if (next.open) visits.push(next);
      seen.set(edge.to, before | open);

      const way = `${edge.approve === false ? pathOf(design, edge).join() : ''}>${edge.to}`;
      const told = reported.get(way) ?? 0n;
      const reached = open & receiver.exposed & ~sender.exposed & ~told;
      if (!reached) continue;
      reported.set(way, told | reached);
      yield report(next, reached, edge);
    }
  }
}

function namesOf(tools: Tools, sensitive: string[]): string[] {
  const digits = tools.toString(2);
  const ones = [...digits.matchAll(/1/g)].reverse();
  return ones.flatMap(({ index }) => sensitive[digits.length - 1 - index] ?? []);
}
