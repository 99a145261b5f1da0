import { lastName, type Expr, type Span, type Statement } from '../syntax/ast';
import { join } from './branches';
import { callBuiltin } from './builtins';
import { CHANGES, isAgentsList, noteUnread } from './changes';
import { isPython, newScope, newThing, type Frame, type Machine } from './machine';
import { inherited, lineageOf } from './members';
import { methodOf } from './methods';
import {
  calleeOf,
  either,
  is,
  native,
  plays,
  positional,
  spanOf,
  unknown,
  type Arguments,
  type Class,
  type Closure,
  type Scope,
  type Thing,
  type Unknown,
  type Value,
} from './values';

const DEEPEST_CALL = 40;
const DEEPEST_RECURSION = 8;
const READS_A_LIST =
  /^(at|count|entries|keys|values|has|with|lastIndexOf|findLast\w*|reduceRight|to[A-Z]\w+)$/;

export function call(m: Machine, callee: Value, args: Arguments, at: Span, site?: Expr): Value {
  m.spend(1);
  if (is(callee, 'native')) return dated(m, callee.run(args, at));
  if (is(callee, 'closure')) {
    const follow = (): Value => callClosure(m, callee, args, at);
    return m.stack.length === 0 ? m.attempt(callee.at, follow) : follow();
  }
  if (is(callee, 'class')) return instantiate(m, callee, args, at);
  if (is(callee, 'either')) {
    const ways = callee.options.map((option) => () => call(m, option, args, at, site));
    return either(m.branches.fork(callee.at, ways), callee.at);
  }
  let result: Value;
  if (is(callee, 'variable')) {
    const method = methodOf(
      m,
      { ...callee, path: callee.path.slice(0, -1) },
      callee.path.at(-1) ?? '',
    );
    if (method) return call(m, method, args, at);
    if (CHANGES.test(callee.path.at(-1) ?? '')) m.otherWrites.push(at);
  } else if (is(callee, 'unknown')) {
    result = m.library.call(callee, args, at, site) ?? dated(m, callBuiltin(m, callee, args, at));
    noteUnknownMethod(m, callee, at);
    const agents = [...args.list, ...args.named.values()]
      .flat()
      .filter((arg) => plays(arg, 'agent'));
    if (result === undefined && callee.origin && agents.length > 1) m.unfollowed.push(at);
  }
  return (
    result ??
    unknown(at, { origin: is(callee, 'unknown') ? callee.origin : undefined, of: callee, args })
  );
}

/** A list that the evaluator supplies is as new as the call that gave it. */
function dated(m: Machine, result: Value): Value {
  return Array.isArray(result) ? m.branches.newList(result) : result;
}

function noteUnknownMethod(m: Machine, { of, key = '' }: Unknown, at: Span): void {
  if (Array.isArray(of) && !READS_A_LIST.test(key)) noteUnread(m, of, at);
  if (is(of, 'unknown') && isAgentsList(of.of, of.key) && CHANGES.test(key))
    noteUnread(m, undefined, at);
}

/** With unknown arguments. */
export function callBlind(m: Machine, callee: Closure | Class, at: Span): Value {
  // Python fills in what is missing with unknowns, and TypeScript with `undefined`.
  const code = is(callee, 'class') ? callee.fields.get('constructor') : callee;
  const parameters =
    is(code, 'closure') && at.file.language === 'typescript' ? code.code.parameters : [];
  return m.call(
    callee,
    positional(
      ...parameters.map(({ fallback, target }) => (fallback ? undefined : unknown(target.at))),
    ),
    at,
  );
}

function callClosure(m: Machine, closure: Closure, args: Arguments, at: Span): Value {
  const { code } = closure;
  // Under a doubtful condition, recursion would only branch again.
  const rounds = m.stack.filter((each) => each === code).length;
  if (m.stack.length >= DEEPEST_CALL || rounds >= (m.branches.isInside ? 1 : DEEPEST_RECURSION))
    return unknown(at);
  if (closure.wrapper) m.thrown ??= { at: closure.wrapper, isSure: false };
  m.called.add(code);
  m.stack.push(code);
  try {
    const frame: Frame = { returns: [] };
    const flow = m.branches.until('exit', () =>
      m.execute(code.body(), enter(m, closure, args), frame),
    );
    if (flow !== 'exit') frame.returns.push(isPython(code.at) ? null : undefined);
    if (frame.returns.length === 0) return unknown(at);
    return join(frame.returns, spanOf(frame.doubt, code.at), frame.doubt);
  } finally {
    m.stack.pop();
  }
}

/** The scope of one call, with its arguments in place. */
function enter(m: Machine, closure: Closure, args: Arguments): Scope {
  const { code, self, owner } = closure;
  const scope = newScope(m, closure.scope);
  const python = isPython(code.at);
  const list = python && self ? [self, ...args.list] : [...args.list];
  const named = new Map(args.named);
  if (!python && self) scope.names.set('this', self);
  if (owner && is(self, 'thing')) scope.names.set('super', superOf(m, owner, self));
  for (const { target, fallback, rest } of code.parameters) {
    const name = lastName(target) ?? '';
    let value: Value;
    if (rest) value = rest === 'list' ? list.splice(0) : newThing(m, target.at, named);
    else value = named.has(name) ? named.get(name) : list.shift();
    named.delete(name);
    if (value === undefined && fallback)
      value =
        m.force(closure.defaults?.get(fallback)) ??
        m.evaluate(fallback, python ? closure.scope : scope);
    if (value === undefined && python) value = unknown(target.at);
    m.assign(target, value, scope, true);
  }
  return scope;
}

/** `super(…)` in TypeScript and `super().__init__(…)` in Python. */
function superOf(m: Machine, owner: Class, self: Thing): Value {
  const build = native((args, at) => construct(m, owner.bases, self, args, at));
  if (!isPython(owner.at)) return build;
  return native((_, at) => {
    const names = lineageOf(owner)
      .slice(1)
      .flatMap((base) =>
        [...base.fields].flatMap(([name, value]) =>
          is(value, 'closure') ? [[name, { ...value, self, owner: base }] as [string, Value]] : [],
        ),
      );
    return newThing(m, at, [...names.toReversed(), ['__init__', build]]);
  });
}

type Field = Statement & { kind: 'declare'; type: Expr };

/** The fields that a class declares with a type, its bases' first. */
export function declaredFields(type: Class): { name: string; field: Field; scope: Scope }[] {
  return lineageOf(type)
    .toReversed()
    .flatMap(({ code, scope }) =>
      code.body
        .filter((statement): statement is Field => statement.kind === 'declare' && !!statement.type)
        .map((field) => ({ name: lastName(field.target) ?? '', field, scope })),
    );
}

function instantiate(m: Machine, type: Class, args: Arguments, at: Span): Value {
  if (m.stack.includes(type.code)) return unknown(at);
  const self: Thing = { ...newThing(m, at), class: type };
  m.instances.set(type.code, self);
  m.stack.push(type.code);
  try {
    for (const { name, field, scope } of declaredFields(type)) {
      const inside = newScope(m, scope);
      inside.names.set('this', self);
      if (field.value) self.fields.set(name, defaultOf(m, m.evaluate(field.value, inside)));
    }
    construct(m, [type], self, args, at);
  } finally {
    m.stack.pop();
  }
  return self;
}

/** Sees through pydantic's `Field(default=…)` and dataclasses' `field(…)`. */
export function defaultOf(m: Machine, value: Value): Value {
  if (!is(value, 'unknown') || !value.args || calleeOf(value)?.toLowerCase() !== 'field')
    return value;
  const { list, named } = value.args;
  if (named.has('default_factory'))
    return m.call(named.get('default_factory'), positional(), value.at);
  const given = named.has('default') ? named.get('default') : list[0];
  return is(given, 'unknown') ? undefined : given;
}

function construct(m: Machine, bases: Value[], self: Thing, args: Arguments, at: Span): undefined {
  const classes = bases.filter((base) => is(base, 'class'));
  const name = isPython(at) ? '__init__' : 'constructor';
  const own = classes.map((base) => inherited(m, base, name, self, at)).find(Boolean);
  if (own) return void m.call(own.value, args, at);

  const fields = classes.flatMap(declaredFields);
  for (const [index, { name: key }] of fields.entries()) {
    if (isPython(at) && index < args.list.length) self.fields.set(key, args.list[index]);
  }
  for (const [key, value] of args.named) self.fields.set(key, value);
  // A base from an SDK makes the instance one of that SDK's objects.
  const outside = [...bases, ...classes.flatMap(lineageOf).flatMap((each) => each.bases)];
  for (const base of outside.filter((each) => is(each, 'unknown'))) {
    const made = m.library.call(base, { list: args.list, named: new Map(self.fields) }, at);
    if (!is(made, 'thing')) continue;
    for (const [key, value] of made.fields) self.fields.set(key, value);
    self.fields.isLasting = true;
    Object.assign(made, { fields: self.fields, at: self.at, class: self.class });
    Object.assign(self, { role: made.role, sdk: made.sdk });
  }
}
