import type { Span } from '../syntax/ast';
import { isPython, noteWrite, type Machine } from './machine';
import { isSettled } from './texts';
import { either, is, optionsOf, type Value } from './values';

// Changes to lists and records. One that cannot be followed is noted, in case agents rest on it.

/** The methods that change a list, a set or a record, in either language. */
export const CHANGES: RegExp =
  /^(append|extend|insert|push|unshift|add|set|setdefault|pop|popitem|popleft|shift|splice|remove|discard|delete|clear|sort|reverse|fill|copyWithin)$/;

export function noteUnread(m: Machine, target: Value, at: Span): undefined {
  m.unread.push({ target, at });
}

/** A member of something unknown that, by its name, is a list of some agent's. */
export function isAgentsList(owner: Value, key: Value): boolean {
  return is(owner, 'unknown') && (key === 'handoffs' || key === 'tools' || key === 'functions');
}

/** No item may be absent or stand for many, so that an index is sure to mean one of them. */
export function hasFixedPlaces(list: Value[]): boolean {
  return !list.some(
    (item) => is(item, 'unknown') || (is(item, 'either') && !item.options.every(Boolean)),
  );
}

/** What a callback changes is changed during a run, which a design cannot do. */
function noteIfInRun(m: Machine, list: Value[], at: Span): void {
  if (m.branches.isOlderThanRehearsal(list)) noteUnread(m, list, at);
}

export function addItems(
  m: Machine,
  list: Value[],
  items: Value[],
  at: Span,
  index: number = list.length,
): undefined {
  noteIfInRun(m, list, at);
  m.branches.splice(list, index, 0, items);
}

/** Puts `items` in place of `list[from:to]`, and gives what was there. `null` is an open end. */
export function replaceRange(
  m: Machine,
  list: Value[],
  [from, to]: [Value, Value],
  items: Value[],
  at: Span,
): Value[] | undefined {
  const [start, end] = [from ?? 0, to ?? Infinity];
  const isWhole = start === 0 && end === Infinity;
  // A loop that only a run can count may go round any number of times.
  const isSure = isWhole || (hasFixedPlaces(list) && !m.repeating);
  if (typeof start !== 'number' || typeof end !== 'number' || !isSure) {
    m.branches.splice(list, list.length, 0, items);
    return noteUnread(m, list, at);
  }
  noteIfInRun(m, list, at);
  const removed = list.slice(start, end);
  m.branches.splice(list, start, removed.length, items);
  return removed;
}

/** The range of the one item at an index. */
export function rangeAt(index: Value): [Value, Value] {
  return [index, typeof index === 'number' && index !== -1 ? index + 1 : null];
}

export function removeItem(m: Machine, list: Value[], item: Value, at: Span): undefined {
  const index = list.findIndex((each) =>
    optionsOf(each)
      .filter(Boolean)
      .every((one) => one === item),
  );
  if (index < 0) {
    const isAbsent = [item, ...list].every((each) => !is(each, 'unknown') && !is(each, 'either'));
    return isAbsent && !is(item, 'variable') ? undefined : noteUnread(m, list, at);
  }
  noteIfInRun(m, list, at);
  m.branches.splice(list, index, 1, []);
}

export function setItem(m: Machine, list: Value[], key: Value, value: Value, at: Span): void {
  m.spend(list.length / 256);
  if (key === 'length') replaceRange(m, list, [value, null], [], at);
  else if (typeof key === 'number' && key in list) {
    if (hasFixedPlaces(list)) noteIfInRun(m, list, at);
    else noteUnread(m, list, at);
    m.branches.splice(list, key, 1, [value]);
  } else replaceRange(m, list, rangeAt(key), [value], at);
}

/** `del object[key]` and `delete object.key`. */
export function deleteMember(m: Machine, object: Value, key: Value, at: Span): undefined {
  if (is(object, 'either')) {
    const ways = object.options.map((option) => () => deleteMember(m, option, key, at));
    m.branches.fork(object.at, ways);
  } else if (Array.isArray(object)) {
    replaceRange(m, object, rangeAt(key), isPython(at) ? [] : [undefined], at);
  } else if (is(object, 'variable')) {
    noteWrite(m, object, m.texts.of(key, at), null);
  } else if (is(object, 'thing') && isSettled(key)) {
    m.branches.remove(object.fields, m.texts.of(key, at));
  } else if (is(object, 'thing')) {
    for (const [name, value] of object.fields)
      m.branches.write(object.fields, name, either([undefined, value], at));
  }
}
