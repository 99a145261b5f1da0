import type { Span } from '../syntax/ast';
import { either, is, type Fields, type Value } from './values';

type Changes = Map<Fields, Map<string, Value>>;

interface Branch {
  at: Span;
  began: number;
  /** What each field held before this branch wrote to it. */
  before: Changes;
}

const ABSENT: Value = { kind: 'native', run: () => undefined };

/** Follows both ways of a condition that only a run can settle, and joins what they wrote. */
export class Branches {
  now = 0;
  #current?: Branch;
  readonly #listBorn = new WeakMap<Value[], number>();

  get isInside(): boolean {
    return this.#current !== undefined;
  }

  /** The condition of the branch that is being followed. */
  get at(): Span | undefined {
    return this.#current?.at;
  }

  write(fields: Fields, key: string, value: Value): undefined {
    const branch = this.#current;
    if (branch && fields.born < branch.began) {
      const before = entryOf(branch.before, fields);
      if (!before.has(key)) before.set(key, fields.has(key) ? fields.get(key) : ABSENT);
    }
    fields.set(key, value);
  }

  newList(items: Value[]): Value[] {
    this.#listBorn.set(items, this.now);
    return items;
  }

  /** What a branch adds to an older list may or may not be there. */
  add(list: Value[], items: Value[], index = list.length): undefined {
    const branch = this.#current;
    const tail = list.splice(index);
    const doubtful = branch && (this.#listBorn.get(list) ?? 0) < branch.began;
    for (const item of items) list.push(doubtful ? either([item, undefined], branch.at) : item);
    for (const item of tail) list.push(item);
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
          const options = staying.flatMap((way) => {
            const own = way.changes.get(fields);
            if (own?.has(key)) return [own.get(key)];
            return fields.has(key) ? [fields.get(key)] : [];
          });
          this.write(fields, key, options.length > 0 ? join(options, at, test) : value);
          for (const way of tried) way.changes.get(fields)?.delete(key);
        }
      }
    }
    return tried.map(({ outcome }) => outcome);
  }

  /** Runs it, and takes back what it assigned. */
  rehearse<Outcome>(at: Span, work: () => Outcome): Outcome {
    return this.#attempt(at, work).outcome;
  }

  /** For work that does not depend on the branch that set it off, such as loading a module. */
  apart<Outcome>(work: () => Outcome): Outcome {
    return this.#within(undefined, work);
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
