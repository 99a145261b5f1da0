import type { Expr, Primitive, Span, Statement } from '../syntax/ast';
import type { Branches } from './branches';
import type { Texts } from './texts';
import {
  Fields,
  type Arguments,
  type Class,
  type Closure,
  type Imported,
  type Scope,
  type Thing,
  type Unknown,
  type Value,
  type Variable,
} from './values';

/** How a list of statements ended. */
export type Flow = 'next' | 'exit' | 'break' | 'continue';

/** One call of a function, or the top level of a module. */
export interface Frame {
  returns: Value[];
  /** The latest condition that could not be settled. */
  doubt?: Value;
}

/** The evaluator's parts call one another through this, and share its state. */
export interface Machine {
  evaluate: (expr: Expr, scope: Scope) => Value;
  execute: (body: Statement[], scope: Scope, frame: Frame) => Flow;
  /** `site` is the call as written, where there is one. */
  call: (callee: Value, args: Arguments, at: Span, site?: Expr) => Value;
  assign: (target: Expr, value: Value, scope: Scope, declares: boolean) => void;
  /** Looks an import up. Any other value comes back as it is. */
  force: (value: Value) => Value;
  /** A name that a module defines or passes on. */
  exported: (module: Imported, name: string) => { value: Value } | undefined;
  /** Counts work, and throws `OutOfWork` once there has been too much. */
  spend: (work: number) => void;
  /** Gives one outermost call a share of the work, and gives it up when that is spent. */
  attempt: (at: Span, work: () => Value) => Value;
  /** Whether half of the project's work is still left. */
  hasSpareWork: () => boolean;
  abandoned: Span[];
  /** Calls of code that is not here with several agents, which it may well connect. */
  unfollowed: Span[];
  /** Changes that were not followed. The target is a list, or is left out for an SDK's object. */
  unread: { target: Value; at: Span; onlyReorders?: boolean }[];
  /** Where the callback being followed throws, or may. */
  thrown?: { at: Span; isSure: boolean };
  /** Whether this is the second round of a loop. */
  repeating: boolean;
  library: Library;
  branches: Branches;
  texts: Texts;
  /** The functions being called, outermost first. */
  stack: Expr[];
  /** Every function and class met so far, and the ones that have been called. */
  defined: (Closure | Class)[];
  called: Set<Expr>;
  /** The latest instance of each class. */
  instances: Map<Expr, Thing>;
  /** The names that were given an agent which only a run can know, such as `result.last_agent`. */
  unsettled: Set<string>;
  /** The first agent put in a field of each name, since the object may be unknown, as a session is. */
  firstHeld: Map<string, Thing>;
  /** Writes to the run's context, in order. */
  writes: Write[];
  /** Calls that change the context in a way that is no write, such as adding to a list in it. */
  otherWrites: Span[];
}

export interface Write {
  path: string[];
  value: Value;
  /** The latest condition that it depends on. */
  branch?: Span;
}

/** What is known of code outside the project. `undefined` leaves the value unknown. */
export interface Library {
  constant: (name: string, origin: string, at: Span) => Value;
  call: (callee: Unknown, args: Arguments, at: Span, site?: Expr) => Value;
  method: (self: Thing, name: string) => Value;
}

export class OutOfWork extends Error {}

export function newThing(m: Machine, at: Span, entries?: Iterable<[string, Value]>): Thing {
  const fields = new Fields(m.branches.now, entries);
  m.spend(fields.size);
  return { kind: 'thing', at, fields };
}

export function newScope(m: Machine, parent?: Scope): Scope {
  return { names: new Fields(m.branches.now), parent };
}

export function noteWrite(m: Machine, { path }: Variable, key: Primitive, value: Value): void {
  m.writes.push({ path: [...path, `${key}`], value, branch: m.thrown?.at ?? m.branches.at });
}

export function isPython(at: Span): boolean {
  return at.file.language === 'python';
}
