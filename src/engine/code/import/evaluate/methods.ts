import type { Span } from '../syntax/ast';
import {
  addItems,
  deleteMember,
  hasFixedPlaces,
  noteUnread,
  rangeAt,
  removeItem,
  replaceRange,
} from './changes';
import { isPython, newThing, noteWrite, type Machine } from './machine';
import { concatenate, decide, itemsOf, operate, truthOf } from './operators';
import { substitute } from './patterns';
import { isSettled, isWhole } from './texts';
import {
  either,
  is,
  isPrimitive,
  native,
  positional,
  unknown,
  type Arguments,
  type Thing,
  type Value,
  type Variable,
} from './values';

// The methods of strings, lists and records that people build agents with, in both languages.

interface Call<Self> {
  m: Machine;
  self: Self;
  args: Arguments;
  first: Value;
  second: Value;
  at: Span;
}

type Methods<Self> = Map<string, (call: Call<Self>) => Value>;

/** A key may list several names: the same method in either language. */
export function byName<Entry>(entries: Record<string, Entry>): Map<string, Entry> {
  return new Map(
    Object.entries(entries).flatMap(([names, entry]) =>
      names.split(' ').map((name) => [name, entry] as const),
    ),
  );
}

function strip({ self, first, at }: Call<string>, start: boolean, end: boolean): Value {
  if (first !== undefined && !isWhole(first)) return unknown(at);
  const stays = (letter: string): boolean => (first ? !first.includes(letter) : /\S/.test(letter));
  const letters = self.split('');
  const last = letters.findLastIndex(stays);
  return last < 0
    ? ''
    : self.slice(start ? letters.findIndex(stays) : 0, end ? last + 1 : undefined);
}

function replace({ m, self, first, second, at }: Call<string>, all: boolean): Value {
  if (!isWhole(first) || is(second, 'closure'))
    return substitute(m, self, first, second, at) ?? unknown(at);
  const text = m.texts.of(second, at);
  return all ? concatenate(m, self.split(first), text, at) : self.replace(first, () => text);
}

function format({ m, self, at }: Call<string>, find: (name: string) => Value): string {
  let next = 0;
  return self.replace(/\{\{|\}\}|\{([^{}]*)\}/g, (typed, name: string | undefined) => {
    if (name === undefined) return typed.charAt(0);
    const value = find(name || `${next++}`);
    return concatenate(m, [value === undefined ? unknown(at) : value], '', at);
  });
}

function entryOf(source: Value, name: string): Value {
  if (is(source, 'variable')) return { ...source, path: [...source.path, name] };
  return is(source, 'thing') ? source.fields.get(name) : undefined;
}

/** Where `**context` is kept among the named arguments. */
export const SPREAD_KEY = '**';

const TEXT: Methods<string> = byName({
  'strip trim': (call) => strip(call, true, true),
  'lstrip trimStart': (call) => strip(call, true, false),
  'rstrip trimEnd': (call) => strip(call, false, true),
  'lower toLowerCase casefold': ({ self }) => self.toLowerCase(),
  'upper toUpperCase': ({ self }) => self.toUpperCase(),
  capitalize: ({ self }) => self.charAt(0).toUpperCase() + self.slice(1).toLowerCase(),
  title: ({ self }) =>
    self.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (first) => first.toUpperCase()),
  replace: (call) => replace(call, isPython(call.at)),
  replaceAll: (call) => replace(call, true),
  concat: ({ m, self, args, at }) => concatenate(m, [self, ...args.list], '', at),
  join: ({ m, self, first, at }) => joinItems(m, itemsOf(m, first, at), self, at),
  split: ({ self, first, at }) => (isWhole(first) ? self.split(first) : unknown(at)),
  format: (call) => {
    const { list, named } = call.args;
    return format(call, (name) =>
      named.has(name)
        ? named.get(name)
        : (list[Number(name)] ?? entryOf(named.get(SPREAD_KEY), name)),
    );
  },
  format_map: (call) => format(call, (name) => entryOf(call.first, name)),
});

/** An item that may be absent takes its separator with it. */
function joinItems(m: Machine, items: Value[], separator: string, at: Span): string {
  const parts = items.map((item, index) => {
    const lead = (part: Value): string =>
      concatenate(m, [index > 0 ? separator : '', part], '', at);
    if (!is(item, 'either') || !item.options.includes(undefined)) return lead(item);
    return either(
      item.options.map((option) => (option === undefined ? '' : lead(option))),
      item.at,
    );
  });
  return concatenate(m, parts, '', at);
}

function mapped({ m, self, first, at }: Call<Value[]>): Value[] {
  if (is(first, 'unknown') && first.key === 'Boolean') return [...self];
  return [...self].map((item, index) => m.call(first, positional(item, index), at));
}

function kept(call: Call<Value[]>): Value[] {
  return mapped(call).flatMap((verdict, index) => {
    const [item, truth] = [call.self[index], truthOf(verdict, call.at)];
    return truth === false ? [] : [truth ? item : either([item, undefined], call.at)];
  });
}

function takeAt({ m, self, at }: Call<Value[]>, index: Value): Value {
  return replaceRange(m, self, rangeAt(index), [], at)?.[0] ?? unknown(at);
}

function splice({ m, self, first, second = Infinity, args, at }: Call<Value[]>): Value {
  const from = typeof first === 'number' && first < 0 ? Math.max(0, self.length + first) : first;
  const to = operate(m, '+', from, second, at);
  return replaceRange(m, self, [from, to], args.list.slice(2), at) ?? unknown(at);
}

/** Where the first verdict that holds is, if that is sure. */
function indexAmong({ self, at }: Call<Value[]>, verdicts: Value[]): Value {
  const truths = verdicts.map((verdict) => truthOf(verdict, at));
  const index = truths.findIndex((truth) => truth !== false);
  return hasFixedPlaces(self) && (index < 0 || truths[index]) ? index : unknown(at);
}

function every(call: Call<Value[]>): Value {
  const { m, self, first, at } = call;
  if (!m.branches.way) return unknown(at, { key: 'every', parts: mapped(call) });
  return self.every((item) => decide(m, m.call(first, positional(item), at), at));
}

const LIST: Methods<Value[]> = byName({
  'append push add': ({ m, self, args, at }) => addItems(m, self, args.list, at),
  'extend update': ({ m, self, first, at }) => addItems(m, self, itemsOf(m, first, at), at),
  unshift: ({ m, self, args, at }) => addItems(m, self, args.list, at, 0),
  insert: ({ m, self, first, second, at }) => addItems(m, self, [second], at, Number(first) || 0),
  'remove discard delete': ({ m, self, first, at }) =>
    removeItem(m, self, first, at) ?? unknown(at),
  pop: (call) => takeAt(call, call.first ?? -1),
  shift: (call) => takeAt(call, 0),
  splice,
  clear: ({ m, self, at }) => void replaceRange(m, self, [null, null], [], at),
  reverse: ({ m, self, at }) => {
    if (m.branches.isInside) noteUnread(m, self, at);
    else self.reverse();
    return self;
  },
  sort: ({ m, self, at }) => {
    m.unread.push({ target: self, at, onlyReorders: true });
    return self;
  },
  'index indexOf': (call) =>
    indexAmong(
      call,
      call.self.map((item) => operate(call.m, '==', item, call.first, call.at)),
    ),
  findIndex: (call) => indexAmong(call, mapped(call)),
  includes: ({ m, self, first, at }) => operate(m, 'in', first, self, at),
  reduce: ({ m, self, first, second, at }) =>
    self.reduce((sum: Value, item) => m.call(first, positional(sum, item), at), second),
  'copy slice': ({ m, self, first, second, args, at }) => {
    const [from, to] = [first ?? 0, second ?? self.length];
    if ((first || second != null) && !hasFixedPlaces(self)) noteUnread(m, self, at);
    return typeof from === 'number' && typeof to === 'number' && args.list[2] == null
      ? m.branches.newList(self.slice(from, to))
      : unknown(at);
  },
  concat: ({ m, self, args }) => m.branches.newList([...self, ...args.list.flat()]),
  flat: ({ self }) => self.flat(),
  join: ({ m, self, first = ',', at }) => joinItems(m, self, m.texts.of(first, at), at),
  'map forEach': (call) => call.m.branches.newList(mapped(call)),
  flatMap: (call) => mapped(call).flat(),
  filter: (call) => call.m.branches.newList(kept(call)),
  find: (call) => either(kept(call), call.at),
  some: (call) => unknown(call.at, { key: 'some', parts: mapped(call) }),
  every,
});

export function entriesOf(source: Value): [string, Value][] {
  if (is(source, 'thing')) return [...source.fields];
  if (!Array.isArray(source)) return [];
  return source.flatMap((pair) =>
    Array.isArray(pair) && isPrimitive(pair[0]) ? [[`${pair[0]}`, pair[1]]] : [],
  );
}

function get({ m, self, first, second = null, at }: Call<Thing>): Value {
  if (!isPrimitive(first) || !isSettled(first))
    return either([...self.fields.values(), second], at);
  m.branches.way?.reads.push([self.fields, `${first}`]);
  return self.fields.has(`${first}`) ? self.fields.get(`${first}`) : second;
}

const RECORD: Methods<Thing> = byName({
  get,
  'pop delete': (call) => {
    const value = get(call);
    deleteMember(call.m, call.self, call.first, call.at);
    return value;
  },
  popitem: ({ m, self, at }) => deleteMember(m, self, unknown(at), at) ?? unknown(at),
  clear: ({ m, self }) => {
    for (const key of self.fields.keys()) m.branches.remove(self.fields, key);
    return undefined;
  },
  setdefault: ({ m, self: { fields }, first, second, at }) => {
    const key = m.texts.of(first, at);
    if (!fields.has(key)) m.branches.write(fields, key, second);
    return fields.get(key);
  },
  'items entries': ({ self }) => entriesOf(self),
  keys: ({ self }) => [...self.fields.keys()],
  values: ({ self }) => [...self.fields.values()],
  'copy model_dump dict': ({ m, self, at }) => newThing(m, at, self.fields),
  set: ({ m, self, first, second, at }) =>
    m.branches.write(self.fields, m.texts.of(first, at), second),
  update: ({ m, self, first, args }) => {
    for (const [key, value] of [...entriesOf(first), ...args.named])
      m.branches.write(self.fields, key, value);
    return undefined;
  },
});

export function readVariable(of: Variable, key: Value, fallback: Value, at: Span): Value {
  if (!isWhole(key)) return unknown(at, { parts: [of] });
  const hasDefault = isPrimitive(fallback) && fallback != null && fallback !== false;
  return {
    kind: 'variable',
    path: [...of.path, key],
    fallback: hasDefault ? `${fallback}` : undefined,
    at,
  };
}

const CONTEXT: Methods<Variable> = byName({
  get: ({ self, first, second, at }) => readVariable(self, first, second, at),
  'copy model_dump dict': ({ self }) => self,
  update: ({ m, self, first, args }) => {
    for (const [key, value] of [...entriesOf(first), ...args.named]) noteWrite(m, self, key, value);
    return undefined;
  },
});

export function methodOf(m: Machine, self: Value, name: string): Value {
  const bind = <Self>(methods: Methods<Self>, subject: Self, size: number): Value => {
    const method = methods.get(name);
    if (!method) return undefined;
    return native((args, at) => {
      m.spend(size / 16);
      return method({ m, self: subject, args, first: args.list[0], second: args.list[1], at });
    });
  };
  if (typeof self === 'string') return bind(TEXT, self, self.length);
  if (Array.isArray(self)) return bind(LIST, self, /^(append|push)$/.test(name) ? 0 : self.length);
  if (is(self, 'thing')) return bind(RECORD, self, name === 'get' ? 0 : self.fields.size);
  return is(self, 'variable') ? bind(CONTEXT, self, 0) : undefined;
}
