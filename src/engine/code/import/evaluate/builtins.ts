import { MAX_AGENTS } from '../../../limits';
import type { Span } from '../syntax/ast';
import { deleteMember } from './changes';
import { isPython, newThing, type Machine } from './machine';
import { memberOf, setMember } from './members';
import { byName, entriesOf, readVariable } from './methods';
import { itemsOf, lengthOf, operate, truthOf } from './operators';
import { substitute } from './patterns';
import { cleandoc, dedent, isWhole, toJson } from './texts';
import {
  either,
  is,
  isPrimitive,
  native,
  optionsOf,
  plays,
  type Arguments,
  type Unknown,
  type Value,
} from './values';

// The standard functions that people build agents with. Each gives `undefined` when it cannot tell.

interface Call {
  m: Machine;
  name: string;
  args: Arguments;
  first: Value;
  second: Value;
  at: Span;
}

const STANDARD = new Set(
  'asyncio builtins collections copy dataclasses dedent functools inspect json re textwrap ts-dedent typing'.split(
    ' ',
  ),
).add('');

function ofText(change: (text: string) => string): (call: Call) => Value {
  return ({ first }) => (typeof first === 'string' ? change(first) : undefined);
}

function ofList(change: (list: Value[], call: Call) => Value): (call: Call) => Value {
  return (call) => (Array.isArray(call.first) ? change(call.first, call) : undefined);
}

function ofRecord(change: (entries: [string, Value][]) => Value): (call: Call) => Value {
  return ({ first }) => (is(first, 'thing') ? change(entriesOf(first)) : undefined);
}

function range({ m, first, second, args }: Call): Value {
  const [from, to, step = 1] = second === undefined ? [0, first] : args.list;
  if (typeof from !== 'number' || typeof to !== 'number' || typeof step !== 'number' || !step)
    return undefined;
  const length = Math.max(0, Math.ceil((to - from) / step));
  // Such a loop is the program's own work, and no way to list its agents.
  if (length > MAX_AGENTS) return undefined;
  m.spend(length);
  return Array.from({ length }, (_, index) => from + index * step);
}

/** JSON as either language writes it. */
function stringify({ m, name, first, args, at }: Call): Value {
  if (is(first, 'variable')) return first;
  if (!Array.isArray(first) && !is(first, 'thing') && !isPrimitive(first)) return undefined;
  const json = toJson(first, (part) => m.texts.of(part, at), m.spend);
  const indent = args.named.get('indent') ?? args.list[2];
  if (typeof indent === 'number') return JSON.stringify(json, null, indent);
  if (name === 'stringify') return JSON.stringify(json);
  return JSON.stringify(json, null, 1).replace(/(,?)\n */g, (_, comma) => (comma ? ', ' : ''));
}

const FUNCTIONS = byName<(call: Call) => Value>({
  'str String': ({ m, first, at }) => (is(first, 'variable') ? first : m.texts.of(first, at)),
  'bool Boolean': ({ first, at }) => truthOf(first, at) ?? first,
  'dataclass lru_cache cache freeze resolve': ({ first }) => first,
  'deepcopy structuredClone copy asdict vars': ({ m, first, at }) =>
    is(first, 'thing') && !plays(first, 'agent')
      ? { ...first, fields: newThing(m, at, first.fields).fields }
      : first,
  sub: ({ m, first, second, args, at }) =>
    is(second, 'closure') || args.list.length + args.named.size === 3
      ? substitute(m, args.list[2], first, second, at)
      : undefined,
  // What is awaited is read as its result.
  all: ({ first, at }) => (isPython(at) ? undefined : first),
  gather: ({ m, args }) => m.branches.newList([...args.list]),
  cast: ({ second }) => second,
  wraps: ({ first }) => native(() => first),
  'staticmethod classmethod property cached_property': ({ first, name }) =>
    is(first, 'closure') ? { ...first, mode: name.replace('cached_', '') } : undefined,
  dedent: (call) =>
    ofText(call.at.file.language === 'python' ? dedent : (text) => dedent(text).trim())(call),
  cleandoc: ofText(cleandoc),
  'dumps stringify': stringify,
  'list tuple set frozenset sorted from Set': ({ m, first = [], at }) =>
    m.branches.newList(itemsOf(m, first, at)),
  'dict fromEntries Map': ({ m, first, args, at }) =>
    is(first, 'variable') ? first : newThing(m, at, [...entriesOf(first), ...args.named]),
  keys: ofRecord((entries) => entries.map(([key]) => key)),
  values: ofRecord((entries) => entries.map(([, value]) => value)),
  entries: ofRecord((entries) => entries),
  assign: ({ m, first, args, at }) => {
    for (const [key, value] of args.list.slice(1).flatMap(entriesOf))
      setMember(m, first, key, value, at);
    return first;
  },
  len: ofList(lengthOf),
  reversed: ofList((list) => list.toReversed()),
  enumerate: ofList((list, { second }) =>
    list.map((item, index) => [index + (Number(second) || 0), item]),
  ),
  zip: ofList((list, { m, args, at }) => {
    const columns = args.list.map((column) => itemsOf(m, column, at));
    const rows = Math.min(list.length, ...columns.map(({ length }) => length));
    return list.slice(0, rows).map((_, row) => columns.map((column) => column[row]));
  }),
  range,
  getattr: ({ m, first, second, args, at }) =>
    is(first, 'variable')
      ? readVariable(first, second, args.list[2], at)
      : memberOf(m, first, second, at),
  setattr: ({ m, first, second, args, at }) =>
    setMember(m, first, second, args.list[2], at) ?? null,
  'del delete delattr': ({ m, first, second, at }) => deleteMember(m, first, second, at),
  hasOwn: ({ m, first, second, at }) =>
    m.branches.way ? operate(m, 'in', second, first, at) : undefined,
  next: ofList((list, { at }) => {
    const sure = list.findIndex((item) => !is(item, 'either'));
    return either(sure < 0 ? list : list.slice(0, sure + 1), at);
  }),
  isinstance: ({ m, first, second }) => {
    const type = is(second, 'unknown') ? second.key : undefined;
    // A gate may hang on the answer, so there it is guessed only for the context itself.
    if (is(first, 'variable') && m.branches.way && first.path.some((key) => key !== 'variables'))
      return undefined;
    if (is(first, 'variable')) return type === 'list' ? false : type === 'dict' || undefined;
    if (type === 'Handoff' && optionsOf(first).every((each) => !each || plays(each, 'agent')))
      return false;
    return (typeof first === 'string' && type === 'str') || undefined;
  },
  require: ({ m, first, at }) =>
    isWhole(first) ? m.force({ kind: 'imported', module: first, at }) : undefined,
});

export function callBuiltin(m: Machine, callee: Unknown, args: Arguments, at: Span): Value {
  const name = callee.key === 'default' ? callee.origin : callee.key;
  // `Object.keys` is one; `session.get("a").keys` is not.
  const isDirect = !is(callee.of, 'unknown') || (!callee.of.of && !callee.of.args);
  if (
    name === undefined ||
    callee.origin === undefined ||
    !STANDARD.has(callee.origin) ||
    !isDirect
  )
    return undefined;
  const [first, second] = args.list;
  if (Array.isArray(first)) m.spend(first.length);
  return FUNCTIONS.get(name)?.({ m, name, args, first, second, at });
}
