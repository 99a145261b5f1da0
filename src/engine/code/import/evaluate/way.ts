import type { Span } from '../syntax/ast';
import { isPython } from './machine';
import { truthOf } from './operators';
import {
  calleeOf,
  is,
  isPrimitive,
  type Fields,
  type Unknown,
  type Value,
  type Variable,
} from './values';

/** The values that a test of a variable can tell apart. `blank` is 0 or "", and `empty` is [] or {}. */
export const STATES = ['absent', 'null', 'false', 'blank', 'empty', 'true', 'other'] as const;
export type State = (typeof STATES)[number];

const FALSY_DEFAULT = /^(|0|false|False|None|null|undefined)$/;

/** A list or a dict counts as `empty`, since it may come to be. */
export function stateOf(value: Value): State {
  if (value == null) return 'null';
  if (typeof value === 'boolean') return `${value}`;
  if (isPrimitive(value)) return value ? 'other' : 'blank';
  return Array.isArray(value) || (is(value, 'thing') && !value.class) ? 'empty' : 'other';
}

/** One way through a function, on which every condition is settled instead of being forked at. */
export class Way {
  /** The answer to each open question so far. Past those that were given, it is yes. */
  readonly answers: boolean[];
  /** What each variable that was tested may be on this way. */
  readonly states = new Map<string, State[]>();
  /** The names and fields that it read. */
  readonly reads: [Fields, string][] = [];
  /** It rests on something besides its answers, such as the length of a list. */
  isVague = false;
  readonly #nameOf: (path: string[]) => string;
  readonly #opaque = new Map<Value, boolean>();
  #asked = 0;

  constructor(answers: boolean[], nameOf: (path: string[]) => string) {
    this.answers = [...answers];
    this.#nameOf = nameOf;
  }

  settle(test: Value, at: Span): boolean {
    const truth =
      truthOf(test, at) ??
      (is(test, 'variable') ? this.#isAmong(test, truthyStates(test, at)) : undefined) ??
      (is(test, 'unknown') ? this.#settleOperation(test) : undefined) ??
      this.#opaque.get(test);
    if (truth !== undefined) return truth;
    const answer = this.#ask();
    this.#opaque.set(test, answer);
    return answer;
  }

  #settleOperation(test: Unknown): boolean | undefined {
    const { key, at, parts: [left, right] = [] } = test;
    if (key === 'not') return !this.settle(left, at);
    const all = calleeOf(test) === 'all' ? test.args?.list[0] : undefined;
    if (Array.isArray(all)) return all.every((each) => this.settle(each, at));
    if (key === 'in') return Array.isArray(right) ? this.#equalsAny(left, right) : undefined;
    if (key !== '==' && key !== '!=') return undefined;
    const same = this.#equalsAny(left, [right]) ?? this.#equalsAny(right, [left]);
    return same === undefined ? undefined : same === (key === '==');
  }

  #equalsAny(subject: Value, values: Value[]): boolean | undefined {
    const [only] = values;
    if (is(subject, 'unknown') && calleeOf(subject) === 'typeof') {
      const [operand] = subject.args?.list ?? [];
      return is(operand, 'variable') && !this.#nameOf(operand.path) ? only === 'object' : undefined;
    }
    const states = values.map(stateOf);
    if (!is(subject, 'variable') || subject.isPresence) return undefined;
    if (states.includes('other') || states.includes('empty')) return undefined;
    const takesAbsent = states.includes('null') && !hasTruthyDefault(subject);
    return this.#isAmong(subject, takesAbsent ? [...states, 'absent'] : states);
  }

  #isAmong({ path }: Variable, wanted: readonly State[]): boolean {
    const name = this.#nameOf(path);
    // The context itself is always there.
    if (!name) return wanted.includes('other');
    const possible = this.states.get(name) ?? STATES;
    const yes = possible.filter((state) => wanted.includes(state));
    const no = possible.filter((state) => !wanted.includes(state));
    const answer = yes.length > 0 && (no.length === 0 || this.#ask());
    this.states.set(name, answer ? yes : no);
    return answer;
  }

  #ask(): boolean {
    return (this.answers[this.#asked++] ??= true);
  }
}

function hasTruthyDefault({ fallback = '' }: Variable): boolean {
  return !FALSY_DEFAULT.test(fallback);
}

function truthyStates(variable: Variable, at: Span): State[] {
  if (variable.isPresence) return STATES.filter((state) => state !== 'absent');
  const states: State[] = isPython(at) ? ['true', 'other'] : ['empty', 'true', 'other'];
  return hasTruthyDefault(variable) ? [...states, 'absent'] : states;
}
