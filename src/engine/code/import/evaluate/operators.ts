import type { Span } from '../syntax/ast';
import { addItems } from './changes';
import { isPython, newThing, type Machine } from './machine';
import { isSettled, isWhole } from './texts';
import { either, is, isPrimitive, unknown, type Value } from './values';

/** `undefined` where only a run can tell. */
export function truthOf(value: Value, at: Span): boolean | undefined {
  if (typeof value === 'string' && !isWhole(value))
    return /^[^\uFDD0]|[^\uFDD1]$/.test(value) || undefined;
  if (isPrimitive(value)) return Boolean(value);
  if (Array.isArray(value)) {
    if (!isPython(at)) return true;
    return value.length === 0 ? false : value.some((item) => !is(item, 'either')) || undefined;
  }
  if (is(value, 'either')) {
    const truths = new Set(value.options.map((option) => truthOf(option, at)));
    return truths.size === 1 ? [...truths][0] : undefined;
  }
  if (is(value, 'thing') && isPython(at) && !value.class && !value.role)
    return value.fields.size > 0;
  // The context itself is always there.
  if (is(value, 'variable')) return value.path.length === 0 || undefined;
  return is(value, 'unknown') ? undefined : true;
}

/** As `truthOf`, except that it always tells while one way is being followed. */
export function decide(m: Machine, test: Value, at: Span): boolean | undefined {
  return m.branches.way ? m.branches.way.settle(test, at) : truthOf(test, at);
}

/** `undefined` when an item may be absent, or may stand for many. */
export function lengthOf(list: Value[]): number | undefined {
  return list.some((item) => is(item, 'either') || is(item, 'unknown')) ? undefined : list.length;
}

export function operate(m: Machine, operator: string, left: Value, right: Value, at: Span): Value {
  return (
    known(m, operator, left, right, at) ?? unknown(at, { key: operator, parts: [left, right] })
  );
}

function known(m: Machine, operator: string, left: Value, right: Value, at: Span): Value {
  if (operator === '==' || operator === '!=') {
    const same = equality(left, right);
    return same === undefined ? undefined : same === (operator === '==');
  }
  // To ask whether the context has a variable is, nearly enough, to ask whether it is set.
  if (operator === 'in' && is(right, 'variable') && isWhole(left))
    return { ...right, path: [...right.path, left], at, isPresence: true };
  if (operator === 'in') return contains(m, right, left);
  if (typeof left === 'number' && typeof right === 'number')
    return ARITHMETIC.get(operator)?.(left, right);
  if (operator === '+=' && Array.isArray(left)) {
    addItems(m, left, itemsOf(m, right, at), at);
    return left;
  }
  if (operator === '+' || operator === '+=') return add(m, left, right, at);
  if (operator === '*' && typeof left === 'string' && typeof right === 'number') {
    const count = Math.max(0, right) || 0;
    m.spend((left.length + 1) * count);
    return left.repeat(count);
  }
  if (operator === '%' && typeof left === 'string') return interpolate(m, left, right, at);
  if (operator === '|' && is(left, 'thing') && is(right, 'thing')) {
    return newThing(m, at, [...left.fields, ...right.fields]);
  }
  return undefined;
}

const ARITHMETIC = new Map<string, (a: number, b: number) => Value>([
  ['+', (a, b) => a + b],
  ['+=', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
]);

function isDefinite(value: Value): boolean {
  return isSettled(value) || is(value, 'thing') || is(value, 'closure');
}

function equality(left: Value, right: Value): boolean | undefined {
  if (isDefinite(left) && isDefinite(right)) return (left ?? null) === (right ?? null);
  const isThere = Array.isArray(left) || typeof left === 'string';
  return isThere && right == null ? false : undefined;
}

function contains(m: Machine, whole: Value, part: Value): boolean | undefined {
  if (isWhole(whole) && isWhole(part)) return whole.includes(part);
  if (is(whole, 'thing') && isWhole(part)) return whole.fields.has(part);
  if (!Array.isArray(whole)) return undefined;
  m.spend(whole.length / 16);
  if (!isDefinite(part)) return undefined;
  return whole.includes(part) || (whole.every(isDefinite) ? false : undefined);
}

function add(m: Machine, left: Value, right: Value, at: Span): Value {
  if (Array.isArray(left) || Array.isArray(right)) {
    return m.branches.newList([...itemsOf(m, left, at), ...itemsOf(m, right, at)]);
  }
  const isText = (side: Value): boolean =>
    typeof side === 'string' || (is(side, 'either') && side.options.some(isText));
  return isText(left) || isText(right) ? concatenate(m, [left, right], '', at) : undefined;
}

export function concatenate(m: Machine, parts: Value[], separator: string, at: Span): string {
  const texts = parts.map((part) => m.texts.of(part, at));
  m.spend(texts.reduce((sum, text) => sum + text.length + separator.length, 0) / 16);
  return texts.join(separator);
}

/** Python's `"%s" % value`. */
function interpolate(m: Machine, template: string, values: Value, at: Span): string {
  const queue = Array.isArray(values) ? [...values] : [values];
  return template.replace(/%(?:\((\w+)\))?([sd%])/g, (_, name: string | undefined, form) => {
    if (form === '%') return '%';
    const value = name && is(values, 'thing') ? values.fields.get(name) : queue.shift();
    return concatenate(m, [value === undefined ? unknown(at) : value], '', at);
  });
}

/** What a loop or a spread goes through. An unknown collection counts as one unknown item. */
export function itemsOf(m: Machine, value: Value, at: Span): Value[] {
  if (is(value, 'either')) {
    const lists = value.options.map((option) => (option == null ? [] : itemsOf(m, option, at)));
    const sets = lists.map((list) => new Set(list));
    const isSure = (item: Value): boolean => sets.every((set) => set.has(item));
    return [...new Set(lists.flat())].map((item) =>
      isSure(item) ? item : either([item, undefined], value.at),
    );
  }
  const items = is(value, 'thing') && !value.role ? [...value.fields.keys()] : value;
  if (!Array.isArray(items)) {
    if (m.branches.way) m.branches.way.isVague = true;
    return [is(value, 'unknown') ? value : unknown(at, { key: 'each', parts: [value] })];
  }
  m.spend(items.length);
  return [...items];
}
