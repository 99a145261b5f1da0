import {
  constant,
  lastName,
  type Clause,
  type Expr,
  type ExprOf,
  type Item,
  type Span,
} from '../syntax/ast';
import { join } from './branches';
import { isPython, newScope, newThing, type Machine } from './machine';
import { keyOf, memberOf } from './members';
import { entriesOf, SPREAD_KEY } from './methods';
import { concatenate, decide, itemsOf, operate } from './operators';
import {
  either,
  Fields,
  is,
  optionsOf,
  plays,
  positional,
  unknown,
  type Arguments,
  type Class,
  type Closure,
  type Scope,
  type Value,
} from './values';

/** The decorators of tracing libraries, which refuse no call. */
const ONLY_WATCHES =
  /^(trace\w*|track|observe|instrument|record_\w+|op|span|start_as_current_span)$/;

export function evaluate(m: Machine, expr: Expr, scope: Scope): Value {
  m.spend(1);
  const { at } = expr;
  const valueOf = (part: Expr): Value => evaluate(m, part, scope);
  switch (expr.kind) {
    case 'constant':
      return expr.value;
    case 'text':
      return concatenate(
        m,
        expr.parts.map((part) => placed(valueOf(part), part.at)),
        '',
        at,
      );
    case 'name':
      return lookUp(m, expr.name, scope, at);
    case 'member':
      return memberOf(m, valueOf(expr.object), valueOf(expr.key), at, expr.indexed);
    case 'call':
      return (
        settleAll(m, expr, scope) ??
        m.call(valueOf(expr.callee), gather(m, expr.args, scope), at, expr)
      );
    case 'decorated': {
      const subject = valueOf(expr.subject);
      const result = m.call(valueOf(expr.decorator), positional(subject), at);
      // Decorators from elsewhere, for tracing or routes, leave a function what it was.
      if (!is(result, 'unknown')) return result;
      const { decorator } = expr;
      const name = lastName(decorator.kind === 'call' ? decorator.callee : decorator) ?? '';
      if (is(subject, 'closure') && !ONLY_WATCHES.test(name)) subject.wrapper = decorator.at;
      return subject;
    }
    case 'list':
      return m.branches.newList(gather(m, expr.items, scope).list);
    case 'record': {
      const [first, ...rest] = expr.items;
      if (!first?.spread) return newThing(m, at, gather(m, expr.items, scope).named);
      // `{ ...tool, name }` is still a tool.
      const [base, fields] = [valueOf(first.value), positional()];
      spreadRecord(m, base, fields.named);
      const record = newThing(m, at, gather(m, rest, scope, fields).named);
      return plays(base, 'tool') ? { ...base, fields: record.fields } : record;
    }
    case 'comprehension': {
      const built = positional();
      comprehend(m, expr.item, expr.clauses, newScope(m, scope), built);
      return expr.item.key ? newThing(m, at, built.named) : m.branches.newList(built.list);
    }
    case 'function': {
      const closure: Closure = {
        kind: 'closure',
        at,
        code: expr,
        scope,
        fields: new Fields(m.branches.now),
      };
      for (const { fallback } of isPython(at) ? expr.parameters : []) {
        if (fallback?.kind !== 'name' || !scope.names.has(fallback.name)) continue;
        (closure.defaults ??= new Map()).set(fallback, scope.names.get(fallback.name));
      }
      m.defined.push(closure);
      return closure;
    }
    case 'class':
      return defineClass(m, expr, scope);
    case 'binary':
      if (['and', 'or', '??'].includes(expr.operator)) return shortCircuit(m, expr, scope);
      return operate(m, expr.operator, valueOf(expr.left), valueOf(expr.right), at);
    case 'not': {
      const operand = valueOf(expr.operand);
      const truth = decide(m, operand, at);
      return truth === undefined ? unknown(at, { key: 'not', parts: [operand] }) : !truth;
    }
    case 'choice': {
      const test = valueOf(expr.test);
      const truth = decide(m, test, at);
      if (truth !== undefined) return valueOf(truth ? expr.then : expr.otherwise);
      const ways = [expr.then, expr.otherwise].map((way) => () => valueOf(way));
      return join(m.branches.fork(at, ways), expr.test.at, test);
    }
    case 'assign': {
      const value = valueOf(expr.value);
      m.assign(expr.target, value, scope, isPython(at));
      return value;
    }
    case 'import':
      return { kind: 'imported', module: expr.module, name: expr.name, at };
    case 'unknown':
      return unknown(at, { parts: expr.parts.map(valueOf) });
  }
}

/** What is not known is reported where it is used, and not where it came from. */
function placed(value: Value, at: Span): Value {
  return is(value, 'unknown') ? { ...value, at } : value;
}

function lookUp(m: Machine, name: string, scope: Scope, at: Span): Value {
  let wildcards: Scope['wildcards'];
  for (let each: Scope | undefined = scope; each; each = each.parent) {
    const value = each.names.get(name);
    if (each.names.has(name)) m.branches.way?.reads.push([each.names, name]);
    if (each.names.has(name)) return is(value, 'imported') ? placed(m.force(value), at) : value;
    wildcards ??= each.wildcards;
  }
  for (const module of wildcards?.toReversed() ?? []) {
    const found = m.exported(module, name);
    if (found) return found.value;
  }
  if (name === 'undefined') return undefined;
  if (name === '__name__') return '__main__';
  return m.library.constant(name, '', at) ?? unknown(at, { origin: '', key: name });
}

function gather(m: Machine, items: Item[], scope: Scope, into = positional()): Arguments {
  for (const { key, value: expr, spread } of items) {
    const value = evaluate(m, expr, scope);
    if (key) into.named.set(keyOf(m, evaluate(m, key, scope), key.at), value);
    else if (spread === 'record') spreadRecord(m, value, into.named);
    else for (const item of spread ? itemsOf(m, value, expr.at) : [value]) into.list.push(item);
  }
  return into;
}

function spreadRecord(m: Machine, record: Value, into: Map<string, Value>): void {
  for (const option of optionsOf(record)) {
    if (is(option, 'variable') || is(option, 'unknown'))
      into.set(SPREAD_KEY, either([into.get(SPREAD_KEY) ?? option, option], option.at));
    for (const [key, value] of entriesOf(option)) {
      m.spend(1);
      into.set(key, is(record, 'either') ? either([value, into.get(key)], record.at) : value);
    }
  }
}

/** On one way, `all(… for …)` stops at its first failure as Python does, or the ways would multiply. */
function settleAll(m: Machine, call: ExprOf<'call'>, scope: Scope): boolean | undefined {
  const source = call.args[0]?.value;
  if (!m.branches.way || lastName(call.callee) !== 'all' || source?.kind !== 'comprehension')
    return undefined;
  const test: Expr = { kind: 'not', operand: source.item.value, at: source.at };
  const failures = positional();
  const clauses = [...source.clauses, { test }];
  comprehend(m, { value: constant(true, source.at) }, clauses, newScope(m, scope), failures, 1);
  return failures.list.length === 0;
}

function comprehend(
  m: Machine,
  item: Item,
  clauses: Clause[],
  scope: Scope,
  built: Arguments,
  most = Infinity,
): void {
  if (built.list.length >= most) return;
  const [clause, ...rest] = clauses;
  if (!clause) return void gather(m, [item], scope, built);
  if ('over' in clause) {
    for (const each of itemsOf(m, evaluate(m, clause.over, scope), clause.over.at)) {
      m.assign(clause.target, each, scope, true);
      comprehend(m, item, rest, scope, built, most);
    }
    return;
  }
  const { at } = clause.test;
  const truth = decide(m, evaluate(m, clause.test, scope), at);
  const before = built.list.length;
  if (truth !== false) comprehend(m, item, rest, scope, built, most);
  if (truth === undefined) {
    for (const added of built.list.splice(before)) built.list.push(either([added, undefined], at));
  }
}

function shortCircuit(m: Machine, expr: ExprOf<'binary'>, scope: Scope): Value {
  const { operator, at } = expr;
  const left = evaluate(m, expr.left, scope);
  const test = operator === '??' ? operate(m, '!=', left, null, at) : left;
  const truth = is(left, 'variable') && left.path.length === 0 ? true : decide(m, test, at);
  if (truth !== undefined)
    return truth === (operator === 'and') ? evaluate(m, expr.right, scope) : left;
  const [right] = m.branches.fork(at, [() => evaluate(m, expr.right, scope), () => undefined]);
  if (operator !== 'and') return join([left, right], at, left);
  const isCondition = is(right, 'variable') || is(right, 'unknown');
  return isCondition
    ? unknown(at, { key: 'and', parts: [left, right] })
    : either([right, undefined], at);
}

function defineClass(m: Machine, code: ExprOf<'class'>, scope: Scope): Class {
  const bases = code.bases.map((base) => evaluate(m, base, scope));
  const inside = newScope(m, scope);
  const before = m.defined.length;
  // In TypeScript a field's value is worked out for each instance.
  const shared = code.body.filter(
    (each) => isPython(code.at) || each.kind !== 'declare' || !each.type,
  );
  m.execute(shared, inside, { returns: [] });
  // Methods do not see one another by their bare names, and are reached through an instance.
  for (const method of m.defined.splice(before)) {
    if (method.scope === inside) method.scope = scope;
    else m.defined.push(method);
  }
  for (const member of inside.names.values())
    if (is(member, 'closure') && member.scope === inside) member.scope = scope;
  const type: Class = { kind: 'class', at: code.at, code, scope, bases, fields: inside.names };
  m.defined.push(type);
  return type;
}
