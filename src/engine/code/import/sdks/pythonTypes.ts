import type { Json, JsonObject } from '../../../json';
import { declaredFields, defaultOf } from '../evaluate/calls';
import { docOf, lineageOf } from '../evaluate/members';
import { byName } from '../evaluate/methods';
import { toJson } from '../evaluate/texts';
import {
  calleeOf,
  ingredientsOf,
  is,
  isPrimitive,
  plays,
  positional,
  unknown,
  type Arguments,
  type Class,
  type Closure,
  type Unknown,
  type Value,
} from '../evaluate/values';
import { lastName, named, type Span } from '../syntax/ast';
import { option, type Reading } from './dialect';

export const PLAIN_TYPES: Map<string, string> = byName({
  'str EmailStr HttpUrl AnyUrl UUID datetime date time Path': 'string',
  int: 'integer',
  'float Decimal': 'number',
  bool: 'boolean',
  'list List Sequence Iterable set Set tuple Tuple': 'array',
  'dict Dict Mapping': 'object',
});

const LIMITS = Object.entries({
  ge: 'minimum',
  le: 'maximum',
  gt: 'exclusiveMinimum',
  lt: 'exclusiveMaximum',
  pattern: 'pattern',
});
const DEEPEST_TYPE = 12;

/** A parameter of a function, or a field of a model. */
export interface Slot {
  name: string;
  at: Span;
  type: Value;
  /** Absent when it has no default. */
  fallback?: { value: Value };
  description?: string;
}

export function slotsOf({ m }: Reading, { code, scope, self, defaults }: Closure): Slot[] {
  const parameters = code.parameters.slice(self ? 1 : 0).filter(({ rest }) => !rest);
  return parameters.map(({ target, type, fallback }) => ({
    name: lastName(target) ?? '',
    at: target.at,
    type:
      type &&
      m.evaluate(
        type.kind === 'constant' && typeof type.value === 'string'
          ? named(type.value.split('[')[0] ?? '', type.at)
          : type,
        scope,
      ),
    fallback: fallback && {
      value: m.force(defaults?.get(fallback)) ?? m.evaluate(fallback, scope),
    },
  }));
}

export function mentions({ type }: Slot, name: RegExp): boolean {
  return ingredientsOf(type).some((part) => is(part, 'unknown') && name.test(part.key ?? ''));
}

/** The model's arguments are unknown, and it cannot pass an agent. `supplied` gives the ones that the SDK fills in. */
export function argumentsFor(slots: Slot[], supplied: (slot: Slot) => Value): Arguments {
  const args = positional();
  for (const slot of slots)
    args.named.set(
      slot.name,
      supplied(slot) ??
        (plays(slot.fallback?.value, 'agent')
          ? slot.fallback.value
          : unknown(slot.at, { key: slot.name })),
    );
  return args;
}

export function objectSchema(reading: Reading, slots: Slot[], depth = 0): JsonObject {
  const isRequired = (slot: Slot): boolean =>
    !mentions(slot, /^NotRequired$/) &&
    (!slot.fallback || defaultOf(reading.m, slot.fallback.value) === undefined);
  return {
    type: 'object',
    properties: Object.fromEntries(
      slots.map((slot) => [slot.name, slotSchema(reading, slot, depth)]),
    ),
    required: slots.filter(isRequired).map(({ name }) => name),
  };
}

function slotSchema(
  reading: Reading,
  { type, fallback, description, at }: Slot,
  depth: number,
): JsonObject {
  const initial = fallback && defaultOf(reading.m, fallback.value);
  return {
    ...typeSchema(reading, type, at, depth),
    ...constraintsOf(reading, fallback?.value),
    ...(description ? { description: reading.text(description) } : {}),
    ...(isPrimitive(initial) && initial != null ? { default: literal(reading, initial) } : {}),
  };
}

/** What `Field(…)` says. */
function constraintsOf(reading: Reading, field: Value): JsonObject {
  if (calleeOf(field) !== 'Field') return {};
  const given = [['description', 'description'], ...LIMITS].flatMap(([name = '', keyword = '']) => {
    const value = option(field, name);
    return value === undefined ? [] : [[keyword, literal(reading, value)] as const];
  });
  return Object.fromEntries(given);
}

export function literal({ m, text }: Reading, value: Value): Json {
  return toJson(value, text, m.spend);
}

export function typeSchema(reading: Reading, type: Value, at: Span, depth = 0): JsonObject {
  reading.m.spend(1);
  if (type === undefined || depth > DEEPEST_TYPE) return {};
  if (type === null) return { type: 'null' };
  const schema = is(type, 'class')
    ? classSchema(reading, type, depth + 1)
    : is(type, 'unknown') && genericSchema(reading, type, depth + 1);
  if (!schema) reading.vague(is(type, 'unknown') && !type.origin ? type.at : at);
  return schema || {};
}

function genericSchema(
  reading: Reading,
  { key = '', parts = [], at, args, of }: Unknown,
  depth: number,
): JsonObject | undefined {
  const inner = (part: Value): JsonObject => typeSchema(reading, part, at, depth);
  const [first, ...rest] = parts;
  if (args && is(of, 'unknown') && of.key === 'AgentOutputSchema')
    return inner(args.list[0] ?? args.named.get('output_type'));
  switch (key) {
    case 'Any':
    case 'object':
      return {};
    case 'Required':
    case 'NotRequired':
      return inner(first);
    case 'Annotated': {
      const notes = rest.map((note) =>
        typeof note === 'string'
          ? { description: reading.text(note) }
          : constraintsOf(reading, note),
      );
      return Object.assign(inner(first), ...notes) as JsonObject;
    }
    case 'Literal':
      return enumSchema(reading, parts);
    case 'Optional':
      return unionOf([inner(first), inner(null)]);
    case '|':
    case 'Union':
      return unionOf(parts.map(inner));
    default: {
      const type = PLAIN_TYPES.get(key);
      if (type === 'array') return { type, items: inner(first) };
      return type ? { type } : undefined;
    }
  }
}

export function unionOf(schemas: JsonObject[]): JsonObject {
  return {
    anyOf: schemas.flatMap((schema) => (Array.isArray(schema.anyOf) ? schema.anyOf : schema)),
  };
}

export function enumSchema(reading: Reading, values: Value[]): JsonObject {
  const options = values.map((value) => literal(reading, value));
  return options.every((each) => typeof each === 'string')
    ? { type: 'string', enum: options }
    : { enum: options };
}

function classSchema(reading: Reading, type: Class, depth: number): JsonObject {
  const { m } = reading;
  const bases = lineageOf(type).flatMap((each) => each.bases);
  if (bases.some((base) => is(base, 'unknown') && base.key?.endsWith('Enum'))) {
    return enumSchema(reading, [...type.fields.values()].filter(isPrimitive));
  }
  // A model that holds itself is cut off where it comes round again.
  if (m.stack.includes(type.code)) return { type: 'object' };
  m.stack.push(type.code);
  const slots = declaredFields(type).map(({ name, field, scope }) => ({
    name,
    at: field.type.at,
    type: m.evaluate(field.type, scope),
    fallback: field.value && { value: m.evaluate(field.value, scope) },
  }));
  const schema = objectSchema(reading, slots, depth);
  m.stack.pop();
  const doc = docOf(type);
  return doc ? { ...schema, description: reading.text(doc) } : schema;
}
