import type { Expr, ExprOf, Primitive, Span } from '../syntax/ast';

/** What the evaluator knows of a value without running anything. */
export type Value =
  | Primitive
  | Value[]
  | Thing
  | Closure
  | Class
  | Native
  | Variable
  | Either
  | Imported
  | Unknown;

/** Named values, with the time of their making: a branch changes for certain only what it made. */
export class Fields extends Map<string, Value> {
  readonly born: number;
  /** Those of an SDK's object, which outlive the function that writes them. */
  isLasting = false;

  constructor(born: number, entries?: Iterable<[string, Value]>) {
    super(entries);
    this.born = born;
  }
}

export type Sdk = 'agentsPython' | 'agentsTypeScript' | 'swarm' | 'langgraph';
export type Role = 'agent' | 'handoff' | 'tool' | 'agentTool' | 'guardrail' | 'result' | 'team';

/** A dict, an object or an instance. With a role, it is one of an SDK's own objects. */
export interface Thing {
  kind: 'thing';
  at: Span;
  fields: Fields;
  class?: Class;
  /** It has more fields than the ones that are known. */
  isPartial?: boolean;
  role?: Role;
  sdk?: Sdk;
  /** The first variable that held it. */
  label?: string;
  /** The agent that this is a passing copy of. */
  original?: Thing;
}

export interface Scope {
  names: Fields;
  parent?: Scope;
  /** Modules whose every name is imported. */
  wildcards?: Imported[];
  /** Names that Python assigns in an enclosing scope. */
  outer?: string[];
}

export interface Closure {
  kind: 'closure';
  at: Span;
  code: ExprOf<'function'>;
  scope: Scope;
  /** `__name__` and `__doc__`, once assigned. */
  fields: Fields;
  /** Python's defaults that are plain names, as they stood at the definition. */
  defaults?: Map<Expr, Value>;
  self?: Value;
  owner?: Class;
  /** `staticmethod`, `classmethod` or `property`. */
  mode?: string;
  /** A decorator that is not followed, and that may refuse a call. */
  wrapper?: Span;
}

export interface Class {
  kind: 'class';
  at: Span;
  code: ExprOf<'class'>;
  scope: Scope;
  bases: Value[];
  fields: Fields;
}

export interface Arguments {
  list: Value[];
  named: Map<string, Value>;
}

/** A function that the evaluator supplies. */
export interface Native {
  kind: 'native';
  run: (args: Arguments, at: Span) => Value;
}

/** The run's context (an empty path), or something read from it. */
export interface Variable {
  kind: 'variable';
  at: Span;
  path: string[];
  fallback?: string;
  /** It stands for the question whether the context has it. */
  isPresence?: boolean;
}

/** One of several values, by a condition that only a run can settle. The default comes last. */
export interface Either {
  kind: 'either';
  at: Span;
  options: Value[];
}

/** A module, or a name in one, that is looked up on first use. */
export interface Imported {
  kind: 'imported';
  at: Span;
  module: string;
  name?: string;
}

/** Remembers how it came about, so that `z.string().optional()` or `list[int]` can be read later. */
export interface Unknown {
  kind: 'unknown';
  at: Span;
  /** The package that it comes from. Empty for a name that nothing defines. */
  origin?: string;
  /** Its name, or the operator that made it. */
  key?: string;
  /** What it is a member of or, with `args`, what was called. */
  of?: Value;
  args?: Arguments;
  /** Operands, or the arguments of a generic type. */
  parts?: Value[];
}

type Tagged = Exclude<Value, Primitive | Value[]>;

export function is<Kind extends Tagged['kind']>(
  value: Value,
  kind: Kind,
): value is Extract<Tagged, { kind: Kind }> {
  return typeof value === 'object' && value !== null && 'kind' in value && value.kind === kind;
}

export function isPrimitive(value: Value): value is Primitive {
  return typeof value !== 'object' || value === null;
}

export function plays<Played extends Role>(
  value: Value,
  role: Played,
): value is Thing & { role: Played } {
  return is(value, 'thing') && value.role === role;
}

export function unknown(at: Span, details?: Partial<Unknown>): Unknown {
  return { kind: 'unknown', at, ...details };
}

export function native(run: Native['run']): Native {
  return { kind: 'native', run };
}

export function positional(...list: Value[]): Arguments {
  return { list, named: new Map() };
}

export function spanOf(value: Value, otherwise: Span): Span {
  return isPrimitive(value) || Array.isArray(value) || !('at' in value) ? otherwise : value.at;
}

export function optionsOf(value: Value): Value[] {
  return is(value, 'either') ? value.options : [value];
}

export function either(values: Value[], at: Span): Value {
  if (values.length === 1) return values[0];
  // Reversed, so that of two equal options the later stays.
  const options = [...new Set(values.flatMap(optionsOf).toReversed())].toReversed();
  return options.length > 1 ? { kind: 'either', options, at } : options[0];
}

/** The name of what was called to make this value: `Field` for `Field(…)`. */
export function calleeOf(value: Value): string | undefined {
  return is(value, 'unknown') && value.args && is(value.of, 'unknown') ? value.of.key : undefined;
}

const MOST_TRACED = 200;

/** A value and those that went into it, nearest first. */
export function ingredientsOf(value: Value): Value[] {
  const found = new Set([value]);
  for (const each of found) {
    if (found.size > MOST_TRACED) break;
    for (const part of partsOf(each)) found.add(part);
  }
  return [...found];
}

function partsOf(value: Value): Value[] {
  if (Array.isArray(value)) return value.slice(0, MOST_TRACED);
  if (is(value, 'either')) return value.options;
  if (!is(value, 'unknown')) return [];
  const { of, args, parts = [] } = value;
  return [of, ...(args?.list ?? []), ...(args?.named.values() ?? []), ...parts];
}
