import { groupBy } from '../../../grouping';
import { lineageOf } from '../evaluate/members';
import { is, isPrimitive, optionsOf, spanOf, type Thing, type Value } from '../evaluate/values';
import { stateOf, STATES, Way, type State } from '../evaluate/way';
import { option } from '../sdks/dialect';
import type { Span } from '../syntax/ast';
import type { Draft } from './draft';
import type { Subject } from './effects';

const MOST_WAYS = 200;
/** Once work runs short, so that gates alone do not get a project refused. */
const FEW_WAYS = 4;
const TRUTHY_HERE: State[] = ['empty', 'true', 'other'];

/** A variable that a gate requires. */
export interface Requirement {
  name: string;
  /** The values for which the code's test and Baton's differ. */
  differing: State[];
  at: Span;
  subject: string;
}

export interface Gate {
  ways: Way[];
  /** The name of its function, if that has one. */
  label?: string;
  at: Span;
  subject: string;
}

interface Ending {
  way: Way;
  isOpen: boolean;
  mayThrow: boolean;
}

/** What `is_enabled` asks for. `false` when it is never offered. */
export function requirementsOf(subject: Subject, thing: Thing): string[] | false | undefined {
  const { draft, name: owner } = subject;
  const given = option(thing, 'is_enabled') ?? true;
  const at = spanOf(given, thing.at);
  const endings = endingsOf(subject, given, at);
  const label = (is(given, 'closure') && given.code.name) || undefined;
  draft.gates.push({ ways: endings.map(({ way }) => way), label, at, subject: owner });
  const open = endings.filter(({ isOpen }) => isOpen).map(({ way }) => way);
  const closed = endings.filter(({ isOpen }) => !isOpen).map(({ way }) => way);
  const names = [...new Set(open.flatMap(({ states }) => [...states.keys()]))].filter((name) => {
    const opens = (state: State): boolean =>
      open.some((way) => statesOn(way, name).includes(state));
    return opens('true') && !(opens('absent') && opens('false'));
  });
  const isRead =
    endings.length > 0 &&
    !endings.some(({ way, isOpen, mayThrow }) => mayThrow || (way.isVague && (isOpen || !open[0])));
  if (isRead && open.length === 0) {
    draft.lose('disabled', thing.at, owner);
    return false;
  }
  // The ways that the code closes, and that `requires` may leave open.
  const leaks = closed.filter((way) =>
    names.every((name) => statesOn(way, name).some((state) => TRUTHY_HERE.includes(state))),
  );
  const hangsOn = (way: Way, name: string): boolean => !statesOn(way, name).includes('true');
  if (!isRead || leaks.some((way) => !names.some((name) => hangsOn(way, name))))
    draft.lose('condition', at, owner, label);
  for (const name of names) {
    const differing = STATES.filter((state) =>
      (TRUTHY_HERE.includes(state) ? leaks.filter((way) => hangsOn(way, name)) : open).some((way) =>
        statesOn(way, name).includes(state),
      ),
    );
    // An object whose field is required too is not empty.
    const isHolder = names.some((other) => other.startsWith(`${name}.`));
    draft.required.push({ name, differing: isHolder ? [] : differing, at, subject: owner });
    draft.reads.set(name, draft.reads.get(name) ?? false);
  }
  return names.length > 0 ? names : undefined;
}

function statesOn(way: Way, name: string): readonly State[] {
  return way.states.get(name) ?? STATES;
}

/** Follows a test once for each way through it. None when it cannot be followed. */
function endingsOf({ draft, dialect }: Subject, test: Value, at: Span): Ending[] {
  if (!is(test, 'closure') && !isPrimitive(test)) return [];
  const endings: Ending[] = [];
  const { m } = draft;
  const abandoned = m.abandoned.length;
  for (let answers: boolean[] = []; endings.length < (m.hasSpareWork() ? MOST_WAYS : FEW_WAYS);) {
    const way = new Way(answers, (path) => draft.nameOf(path));
    const { result, thrown } = is(test, 'closure')
      ? m.branches.along(way, () => draft.probe(test, dialect.contextFor(m, test), at))
      : { result: test, thrown: undefined };
    if (m.abandoned.length > abandoned) break;
    const isOpen = !thrown?.isSure && way.settle(result, at);
    endings.push({ way, isOpen, mayThrow: thrown !== undefined });
    const last = way.answers.lastIndexOf(true);
    if (last < 0) return endings;
    answers = [...way.answers.slice(0, last), false];
  }
  return [];
}

/** Reports each gate that reads something outside the context, such as a global, which a tool changes. */
export function reportMovingGates(draft: Draft): void {
  const { branches, unread } = draft.m;
  const lists = new Set(unread.map(({ target }) => target).filter(Boolean));
  for (const { ways, label, at, subject } of draft.gates) {
    const moves = ways
      .flatMap(({ reads }) => reads)
      .some(
        ([fields, key]) => branches.rehearsed.get(fields)?.has(key) || lists.has(fields.get(key)),
      );
    if (moves) draft.lose('condition', at, subject, label);
  }
}

/** Reports each required variable that starts as, or is set to, a value which the code judges otherwise. */
export function reportDifferingGates(draft: Draft, context: Thing | undefined): void {
  const written = groupBy(draft.written, ({ name }) => name);
  for (const { name, differing, at, subject } of draft.required) {
    const start = startingState(context, name);
    const sets = (written.get(name) ?? []).flatMap(({ value }) => optionsOf(value).map(stateOf));
    const held = differing.filter((state) => state === start || sets.includes(state));
    if (held.includes('empty')) draft.lose('emptyOpens', at, subject, name);
    else if (held.length > 0 || !start) draft.lose('condition', at, subject, name);
  }
}

/** `undefined` for what no variable holds: a property, or the `"admin"` in a list of roles. */
function startingState(context: Thing | undefined, name: string): State | undefined {
  let value: Value = context;
  for (const key of context?.fields.has(name) ? [name] : name.split('.')) {
    if (Array.isArray(value)) return /^(\d+|length)$/.test(key) ? 'other' : undefined;
    if (typeof value === 'string') return undefined;
    if (!is(value, 'thing')) return 'absent';
    const isOfClass = value.class && lineageOf(value.class).some(({ fields }) => fields.has(key));
    if (!value.fields.has(key)) return isOfClass ? undefined : 'absent';
    value = value.fields.get(key);
  }
  return stateOf(value);
}
