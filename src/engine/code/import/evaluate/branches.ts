import type { Span } from '../syntax/ast';
import type { Flow } from './machine';
import { either, is, isPrimitive, type Fields, type Value } from './values';
import type { Way } from './way';

type Changes = Map<Fields, Map<string, Value>>;

/** A condition that what follows depends on. */
interface Doubt {
  at: Span;
  began: number;
}

interface Branch extends Doubt {
  /** What each field held before this branch wrote to it. */
  before: Changes;
}

const ABSENT: Value = { kind: 'native', run: () => undefined };

/** Follows both ways of a condition that only a run can settle, and joins what they wrote. */
export class Branches {
  now = 0;
  /** Set while conditions are settled one way, and not forked at. */
  way?: Way;
  /** What rehearsals assigned before it was taken back. */
  readonly rehearsed: Changes = new Map();
  #current?: Branch;
  #rehearsal?: number;
  /** The conditions under which the code may already have left, each with what it would have left. */
  #guards: (Doubt & { flow: Flow })[] = [];
  readonly #listBorn = new WeakMap<Value[], number>();

  get isInside(): boolean {
    return this.#current !== undefined;
  }

  /** The latest condition that the code being followed depends on. */
  get at(): Span | undefined {
    return this.#doubtSince(-1)?.at;
  }

  /** What follows is skipped if `at` holds, up to the end of what `flow` leaves. */
  guard(at: Span, flow: Flow): void {
    this.#guards.push({ at, flow, began: ++this.now });
  }

  /** Runs a function, a loop or one round of it, at whose end the guards that `flow` leaves it by lapse. */
  until<Outcome>(flow: Flow, work: () => Outcome): Outcome {
    const before = this.#guards.length;
    try {
      return work();
    } finally {
      const added = this.#guards.splice(before);
      const lasting = flow === 'exit' ? [] : added.filter((guard) => guard.flow !== flow);
      this.#guards.push(...new Map(lasting.map((guard) => [guard.flow, guard])).values());
    }
  }

  write(fields: Fields, key: string, value: Value): undefined {
    const guard = fields.isLasting ? this.#guards.at(-1) : undefined;
    // Settings or a function that fill a gap are kept whole, since a choice of them cannot be read.
    const fillsGap = !fields.has(key) && !isPrimitive(value) && !Array.isArray(value);
    const isGuarded = guard && fields.born < guard.began && !fillsGap;
    this.#set(fields, key, isGuarded ? either([fields.get(key), value], guard.at) : value);
  }

  remove(fields: Fields, key: string): void {
    const doubt = this.#doubtSince(fields.born);
    if (!doubt) fields.delete(key);
    else if (fields.has(key))
      this.#set(fields, key, either([undefined, fields.get(key)], doubt.at));
  }

  #set(fields: Fields, key: string, value: Value): void {
    const branch = this.#current;
    if (branch && fields.born < branch.began) {
      const before = entryOf(branch.before, fields);
      if (!before.has(key)) before.set(key, fields.has(key) ? fields.get(key) : ABSENT);
    }
    fields.set(key, value);
  }

  newList(items: Value[]): Value[] {
    if (!this.#listBorn.has(items)) this.#listBorn.set(items, this.now);
    return items;
  }

  /** What is added to an older list under a condition, or taken from it, may or may not be there. */
  splice(list: Value[], index: number, count: number, items: Value[]): void {
    const born = this.#listBorn.get(list) ?? 0;
    const doubt = this.#doubtSince(born);
    const tail = list.splice(index);
    const removed = tail.splice(0, count);
    if (doubt) {
      const [before, after] = [new Set(removed), new Set(items)];
      for (const item of removed)
        list.push(after.has(item) ? item : either([item, undefined], doubt.at));
      // By default a branch is not taken, and the code goes on past a guard.
      const isInBranch = born < (this.#current?.began ?? 0);
      for (const item of items.filter((each) => !before.has(each)))
        list.push(either(isInBranch ? [item, undefined] : [undefined, item], doubt.at));
    } else for (const item of items) list.push(item);
    for (const item of tail) list.push(item);
  }

  isOlderThanRehearsal(made: Value[] | Fields): boolean {
    const born = Array.isArray(made) ? (this.#listBorn.get(made) ?? 0) : made.born;
    return born < (this.#rehearsal ?? 0);
  }

  /** Runs each way from the same state. One that `leaves` has no say in names that others keep. */
  fork<Outcome>(
    at: Span,
    ways: (() => Outcome)[],
    test?: Value,
    leaves: (outcome: Outcome) => boolean = () => false,
  ): Outcome[] {
    const tried = ways.map((way) => this.#attempt(at, way));
    const staying = tried.filter(({ outcome }) => !leaves(outcome));
    for (const { changes } of tried) {
      for (const [fields, written] of changes) {
        for (const [key, value] of written) {
          const options = (fields.isLasting ? tried : staying).flatMap((way) => {
            const own = way.changes.get(fields);
            if (own?.has(key)) return [own.get(key)];
            return fields.has(key) || fields.isLasting ? [fields.get(key)] : [];
          });
          this.#set(fields, key, options.length > 0 ? join(options, at, test) : value);
          for (const way of tried) way.changes.get(fields)?.delete(key);
        }
      }
    }
    return tried.map(({ outcome }) => outcome);
  }

  /** Runs it, and takes back what it assigned. */
  rehearse<Outcome>(at: Span, work: () => Outcome): Outcome {
    const outer = this.#rehearsal;
    this.#rehearsal = this.now + 1;
    try {
      const { outcome, changes } = this.#attempt(at, work);
      for (const [fields, written] of changes)
        for (const [key, value] of written) entryOf(this.rehearsed, fields).set(key, value);
      return outcome;
    } finally {
      this.#rehearsal = outer;
    }
  }

  along<Outcome>(way: Way | undefined, work: () => Outcome): Outcome {
    const outer = this.way;
    this.way = way;
    try {
      return work();
    } finally {
      this.way = outer;
    }
  }

  /** For work that does not depend on the branch that set it off, such as loading a module. */
  apart<Outcome>(work: () => Outcome): Outcome {
    const outer = [this.#guards, this.#rehearsal] as const;
    [this.#guards, this.#rehearsal] = [[], undefined];
    try {
      return this.along(undefined, () => this.#within(undefined, work));
    } finally {
      [this.#guards, this.#rehearsal] = outer;
    }
  }

  #doubtSince(born: number): Doubt | undefined {
    const [branch, guard] = [this.#current, this.#guards.at(-1)];
    const latest = (guard?.began ?? 0) > (branch?.began ?? 0) ? guard : branch;
    return latest && born < latest.began ? latest : undefined;
  }

  #attempt<Outcome>(at: Span, way: () => Outcome): { outcome: Outcome; changes: Changes } {
    const branch: Branch = { at, began: ++this.now, before: new Map() };
    const outcome = this.#within(branch, way);
    const changes: Changes = new Map();
    for (const [fields, before] of branch.before) {
      for (const [key, old] of before) {
        entryOf(changes, fields).set(key, fields.get(key));
        if (old === ABSENT) fields.delete(key);
        else fields.set(key, old);
      }
    }
    return { outcome, changes };
  }

  #within<Outcome>(branch: Branch | undefined, work: () => Outcome): Outcome {
    const outer = this.#current;
    this.#current = branch;
    try {
      return work();
    } finally {
      this.#current = outer;
    }
  }
}

/** `either`, except that a choice between a variable and a stand-in for it is `{{name|default}}`. */
export function join(options: Value[], at: Span, test: Value): Value {
  const variable = options.find((option) => is(option, 'variable'));
  const other = options.find((option) => option !== variable);
  const isDefault = typeof other === 'string' || typeof other === 'number';
  if (options.length === 2 && variable && isDefault && asksIfSet(test, variable.path.join())) {
    return { ...variable, fallback: variable.fallback || `${other}` };
  }
  return either(options, at);
}

function asksIfSet(test: Value, path: string): boolean {
  if (is(test, 'variable')) return test.path.join() === path;
  if (!is(test, 'unknown') || !['not', '==', '!='].includes(test.key ?? '')) return false;
  const [subject, other] = test.parts ?? [];
  return other == null && asksIfSet(subject, path);
}

function entryOf(changes: Changes, fields: Fields): Map<string, Value> {
  const entry = changes.get(fields) ?? new Map<string, Value>();
  changes.set(fields, entry);
  return entry;
}
