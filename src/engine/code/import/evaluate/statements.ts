import { lastName, type Expr, type ExprOf, type Statement } from '../syntax/ast';
import { CHANGES, noteUnread, replaceRange } from './changes';
import { isPython, newScope, newThing, type Flow, type Frame, type Machine } from './machine';
import { memberOf, setMember } from './members';
import { entriesOf } from './methods';
import { decide, itemsOf } from './operators';
import { is, optionsOf, plays, unknown, type Scope, type Value } from './values';

export function execute(m: Machine, body: Statement[], scope: Scope, frame: Frame): Flow {
  for (const statement of body) {
    const flow = step(m, statement, scope, frame);
    if (flow !== 'next') return flow;
  }
  return 'next';
}

function step(m: Machine, statement: Statement, scope: Scope, frame: Frame): Flow {
  m.spend(1);
  switch (statement.kind) {
    case 'do':
      noteEffects(m, m.evaluate(statement.value, scope));
      return 'next';
    case 'declare': {
      const { target, value } = statement;
      if (value || !isPython(target.at))
        assign(m, target, value && m.evaluate(value, scope), scope, true);
      return 'next';
    }
    case 'return':
      frame.returns.push(statement.value ? m.evaluate(statement.value, scope) : null);
      return 'exit';
    case 'throw':
      m.thrown = { at: m.branches.at ?? statement.at, isSure: true };
      return 'exit';
    case 'mayThrow':
      m.thrown ??= { at: statement.at, isSure: false };
      return 'next';
    case 'break':
    case 'continue':
      return statement.kind;
    case 'if':
      return branch(m, statement, scope, frame);
    case 'for':
      return m.branches.until('break', () => loop(m, statement, scope, frame));
    case 'while':
      return m.branches.until('break', () => {
        const round = (own: Frame): Flow =>
          m.branches.until('continue', () => execute(m, statement.body, scope, own));
        if (m.branches.way) m.branches.way.isVague = true;
        m.branches.guard(statement.at, 'break');
        if (round(frame) === 'next') again(m, () => round({ returns: [] }));
        return 'next';
      });
    case 'block':
      return execute(m, statement.body, newScope(m, scope), frame);
    case 'importAll':
      (scope.wildcards ??= []).push({
        kind: 'imported',
        module: statement.module,
        at: statement.at,
      });
      return 'next';
    case 'outer':
      (scope.outer ??= []).push(...statement.names);
      return 'next';
  }
}

/** A call that is not followed, and whose result is dropped, is there to change something. */
function noteEffects(m: Machine, result: Value): void {
  if (!is(result, 'unknown') || !result.args) return;
  const { of: callee, args, origin, at } = result;
  const isContextMethod = is(callee, 'variable') && callee.path.length === 1;
  if (isContextMethod && !CHANGES.test(callee.path.join())) m.otherWrites.push(at);
  if (!origin || /log|print/i.test(origin) || m.unfollowed.at(-1) === at) return;
  for (const given of [...args.list, ...args.named.values()])
    if (Array.isArray(given)) noteUnread(m, given, at);
}

function branch(
  m: Machine,
  statement: Statement & { kind: 'if' },
  scope: Scope,
  frame: Frame,
): Flow {
  const { at } = statement.test;
  const test = m.evaluate(statement.test, scope);
  const truth = decide(m, test, at);
  if (truth !== undefined)
    return execute(m, truth ? statement.then : statement.otherwise, scope, frame);
  frame.doubt = test;
  const ways = [statement.then, statement.otherwise].map(
    (way) => () => execute(m, way, scope, frame),
  );
  const returned = frame.returns.length;
  const flows = m.branches.fork(at, ways, test, (flow) => flow === 'exit');
  // A throw ends the program, or the call that a probe follows, and is noted as such.
  const left = flows.find((flow) =>
    flow === 'exit' ? frame.returns.length > returned : flow !== 'next',
  );
  if (left && flows[0] !== flows[1]) m.branches.guard(at, left);
  return flows.includes('next') ? 'next' : (flows.find((flow) => flow !== 'exit') ?? 'exit');
}

function loop(
  m: Machine,
  statement: Statement & { kind: 'for' },
  scope: Scope,
  frame: Frame,
): Flow {
  const { target, over, body } = statement;
  const items = itemsOf(m, m.evaluate(over, scope), over.at);
  // Like a `while`, a loop over what is not known gets two rounds, and may have none.
  const isOpen = items.length === 1 && is(items[0], 'unknown');
  const round = (item: Value): Flow => {
    const inside = isPython(over.at) ? scope : newScope(m, scope);
    assign(m, target, item, inside, true);
    return m.branches.until('continue', () => execute(m, body, inside, frame));
  };
  if (isOpen) m.branches.guard(over.at, 'break');
  for (const item of items) {
    const flow = round(item);
    if (flow === 'next' && isOpen) again(m, () => round(item));
    if (flow === 'exit' && !isOpen) return flow;
    if (flow === 'exit' || flow === 'break') break;
  }
  return 'next';
}

/** A second round shows what one round hands to the next, such as the agent to resume with. */
function again(m: Machine, round: () => void): void {
  if (m.repeating) return;
  m.repeating = true;
  try {
    round();
  } finally {
    m.repeating = false;
  }
}

/** `declares` makes a name in this scope. Otherwise the nearest scope that has it gets the value. */
export function assign(
  m: Machine,
  target: Expr,
  value: Value,
  scope: Scope,
  declares: boolean,
): void {
  const { at } = target;
  const name = lastName(target);
  if (name !== undefined) note(m, name, value, target.kind === 'name');
  switch (target.kind) {
    case 'name': {
      const isLocal = declares && !scope.outer?.includes(target.name);
      return m.branches.write(
        (isLocal ? scope : ownerOf(target.name, scope)).names,
        target.name,
        value,
      );
    }
    case 'member':
      return setMember(
        m,
        m.evaluate(target.object, scope),
        m.evaluate(target.key, scope),
        value,
        at,
      );
    case 'assign':
      return assign(m, target.target, withDefault(m, value, target.value, scope), scope, declares);
    case 'list':
      for (const [index, item] of target.items.entries()) {
        const rest = Array.isArray(value) ? value.slice(index) : unknown(at);
        assign(
          m,
          item.value,
          item.spread ? rest : memberOf(m, value, index, item.value.at),
          scope,
          declares,
        );
      }
      return;
    case 'record': {
      const keys = target.items.map(({ key }) => key && m.evaluate(key, scope));
      for (const [index, { spread, value: inner }] of target.items.entries()) {
        const part = spread
          ? newThing(
              m,
              at,
              entriesOf(value).filter(([key]) => !keys.includes(key)),
            )
          : memberOf(m, value, keys[index], inner.at);
        assign(m, inner, part, scope, declares);
      }
      return;
    }
    case 'call':
      return assignSlice(m, target, value, scope);
    default:
  }
}

/** Python's `items[a:b] = value`, whose target is read as `items.slice(a, b)`. */
function assignSlice(m: Machine, target: ExprOf<'call'>, value: Value, scope: Scope): void {
  if (target.callee.kind !== 'member') return;
  const [from, to, stride] = target.args.map((bound) => m.evaluate(bound.value, scope));
  const { at } = target;
  const added = itemsOf(m, value, at);
  const lists = m.evaluate(target.callee.object, scope);
  for (const list of optionsOf(lists).filter((each) => Array.isArray(each)))
    replaceRange(m, list, [stride == null && list === lists ? from : unknown(at), to], added, at);
}

function withDefault(m: Machine, value: Value, fallback: Expr, scope: Scope): Value {
  if (is(value, 'variable') && fallback.kind !== 'record') {
    return { ...value, fallback: m.texts.of(m.evaluate(fallback, scope), fallback.at) };
  }
  return value === undefined ? m.evaluate(fallback, scope) : value;
}

function note(m: Machine, name: string, value: Value, isVariable: boolean): void {
  if (is(value, 'thing')) value.label ??= name;
  if (plays(value, 'agent') && !isVariable && !m.firstHeld.has(name)) m.firstHeld.set(name, value);
  if (
    is(value, 'closure') &&
    isVariable &&
    !isPython(value.at) &&
    !value.code.name &&
    !value.fields.has('__name__')
  ) {
    value.fields.set('__name__', name);
  }
  if (
    optionsOf(value).some(
      (option) => is(option, 'unknown') && /agent$/i.test(option.key ?? '') && option.of,
    )
  ) {
    m.unsettled.add(name);
  }
}

function ownerOf(name: string, scope: Scope): Scope {
  return scope.names.has(name) || !scope.parent ? scope : ownerOf(name, scope.parent);
}
