import type { Span } from '../syntax/ast';
import { isAgentsList, noteUnread, setItem } from './changes';
import { cleandoc, isSettled } from './texts';
import { noteWrite, type Machine } from './machine';
import { methodOf } from './methods';
import { lengthOf } from './operators';
import {
  either,
  is,
  isPrimitive,
  native,
  positional,
  unknown,
  type Class,
  type Closure,
  type Thing,
  type Unknown,
  type Value,
} from './values';

/** `object.key`, or `object[key]` when `indexed`. */
export function memberOf(m: Machine, object: Value, key: Value, at: Span, indexed = false): Value {
  m.spend(1);
  if (is(object, 'either')) {
    const present = object.options.filter((option) => option != null);
    return either(
      present.map((option) => memberOf(m, option, key, at, indexed)),
      object.at,
    );
  }
  if (
    is(object, 'unknown') &&
    indexed &&
    /^(\p{Lu}|list$|dict$|set$|tuple$)/u.test(object.key ?? '')
  ) {
    return { ...object, at, parts: Array.isArray(key) ? key : [key] };
  }
  if (is(object, 'class') && indexed && !isSettled(key)) return object;
  if (!isPrimitive(key) || !isSettled(key)) return anyMember(m, object, key, at);
  const name = `${key}`;
  if (object == null) return at.file.language === 'python' ? unknown(at) : undefined;
  if (is(object, 'imported')) return m.force({ ...object, name, at });
  if (is(object, 'variable')) return { kind: 'variable', path: [...object.path, name], at };
  // A promise is read as its result.
  if (name === 'then' && !indexed && at.file.language === 'typescript' && isResult(object))
    return native(({ list }, where) => m.call(list[0], positional(object), where));
  if (is(object, 'thing')) return fieldOf(m, object, name, at);
  if (is(object, 'class'))
    return (inherited(m, object, name, object, at) ?? { value: unknown(at) }).value;
  if (is(object, 'closure') && name === '__doc__') return docOf(object);
  if (is(object, 'closure') && (name === '__name__' || name === 'name'))
    return functionName(object);
  if (is(object, 'unknown')) return outsideMember(m, object, name, at);
  if (Array.isArray(object) && typeof key === 'number') return object.at(key);
  if (Array.isArray(object) && name === 'length') return lengthOf(object) ?? unknown(at);
  // The members of an enum are read as their values.
  if (isPrimitive(object) && name === 'value') return object;
  return methodOf(m, object, name) ?? unknown(at, { of: object, key: name });
}

function isResult(value: Value): boolean {
  return is(value, 'thing') ? !value.fields.has('then') : !is(value, 'unknown');
}

function outsideMember(m: Machine, of: Unknown, key: string, at: Span): Value {
  const { origin } = of;
  return (
    (origin ? m.library.constant(key, origin, at) : undefined) ?? unknown(at, { origin, of, key })
  );
}

/** With a key that only a run can know, it may be any of them. */
function anyMember(m: Machine, object: Value, key: Value, at: Span): Value {
  const all = is(object, 'thing') ? [...object.fields.values()] : [];
  m.spend(all.length);
  return all.length > 0 ? either(all, at) : unknown(at, { of: object, parts: [key] });
}

function fieldOf(m: Machine, thing: Thing, name: string, at: Span): Value {
  m.branches.way?.reads.push([thing.fields, name]);
  if (thing.fields.has(name)) return thing.fields.get(name);
  const found = thing.class && inherited(m, thing.class, name, thing, at);
  if (found) return found.value;
  const method = thing.role ? m.library.method(thing, name) : methodOf(m, thing, name);
  // An option that a plain object leaves out is known to be absent.
  const isAbsent = at.file.language === 'typescript' && !thing.class && !thing.isPartial;
  return method ?? (isAbsent ? undefined : unknown(at, { of: thing, key: name }));
}

/** A class and the ones above it that the project defines, nearest first. */
export function lineageOf(type: Class): Class[] {
  const lineage = new Set([type]);
  for (const { bases } of lineage)
    for (const base of bases) if (is(base, 'class')) lineage.add(base);
  return [...lineage];
}

export function inherited(
  m: Machine,
  type: Class,
  name: string,
  self: Thing | Class,
  at: Span,
): { value: Value } | undefined {
  const owner = lineageOf(type).find(({ fields }) => fields.has(name));
  const value = owner?.fields.get(name);
  if (!owner) return undefined;
  if (!is(value, 'closure') || value.mode === 'staticmethod') return { value };
  const isUnbound =
    is(self, 'class') && value.mode !== 'classmethod' && at.file.language === 'python';
  if (isUnbound) return { value };
  const bound: Closure = { ...value, owner, self: value.mode === 'classmethod' ? type : self };
  return { value: value.mode === 'property' ? m.call(bound, positional(), at) : bound };
}

export function functionName({ code, fields }: Closure): string {
  const given = fields.get('__name__');
  return typeof given === 'string' ? given : code.name || '<lambda>';
}

export function docOf(subject: Closure | Class): Value {
  if (subject.fields.has('__doc__')) return subject.fields.get('__doc__');
  const { code } = subject;
  const [first] = code.kind === 'class' ? code.body : code.body();
  const parts =
    first?.kind === 'do' && first.value.kind === 'text'
      ? first.value.parts
      : [first?.kind === 'do' ? first.value : undefined];
  const texts = parts.map((part) => (part?.kind === 'constant' ? part.value : undefined));
  // An f-string is not a docstring.
  return texts.every((text) => typeof text === 'string') ? cleandoc(texts.join('')) : null;
}

export function setMember(
  m: Machine,
  object: Value,
  key: Value,
  value: Value,
  at: Span,
): undefined {
  if (is(object, 'either')) {
    const present = object.options.filter((option) => option != null);
    const ways = present.map((option) => () => setMember(m, option, key, value, at));
    // Only what agents rest on is worth the doubt.
    const matters = present.some((each) => Array.isArray(each) || (is(each, 'thing') && each.role));
    if (matters) m.branches.fork(object.at, ways);
    else for (const way of ways) way();
  } else if (Array.isArray(object)) {
    setItem(m, object, key, value, at);
  } else if (is(object, 'variable')) {
    noteWrite(m, object, keyOf(m, key, at), value);
  } else if (is(object, 'thing') || is(object, 'class') || is(object, 'closure')) {
    const { fields } = object;
    if (fields.isLasting && (m.branches.isOlderThanRehearsal(fields) || !isSettled(key)))
      noteUnread(m, undefined, at);
    m.branches.write(fields, keyOf(m, key, object.at), value);
  } else if (isAgentsList(object, key)) {
    noteUnread(m, undefined, at);
  }
}

/** Records are keyed by text, and a key that is not known gets a text of its own. */
export function keyOf(m: Machine, key: Value, at: Span): string {
  return isPrimitive(key) ? `${key}` : m.texts.of(key, at);
}
