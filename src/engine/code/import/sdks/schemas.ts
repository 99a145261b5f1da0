import { isJsonObject, type JsonObject } from '../../../json';
import { inherited } from '../evaluate/members';
import { entriesOf, SPREAD_KEY } from '../evaluate/methods';
import { isWhole } from '../evaluate/texts';
import { is, optionsOf, positional, spanOf, type Unknown, type Value } from '../evaluate/values';
import type { Span } from '../syntax/ast';
import { option, type Reading } from './dialect';
import { enumSchema, literal, typeSchema, unionOf } from './pythonTypes';

/** The JSON Schema for a Python type, a zod schema, or a schema that is written out. */
export function schemaOf(reading: Reading, value: Value, at: Span): JsonObject {
  if (is(value, 'either')) return schemaOf(reading, value.options.findLast(Boolean), at);
  if (is(value, 'thing')) {
    // A subclass of the Agents SDK's `AgentOutputSchemaBase` gives its schema by a method.
    const method = value.class && inherited(reading.m, value.class, 'json_schema', value, at);
    const written = literal(
      reading,
      method ? reading.m.call(method.value, positional(), at) : value,
    );
    if (!isJsonObject(written)) return {};
    return written.type === 'json_schema' && isJsonObject(written.schema)
      ? written.schema
      : written;
  }
  return at.file.language === 'python'
    ? typeSchema(reading, value, at)
    : zodSchema(reading, value, at).schema;
}

interface Zod {
  schema: JsonObject;
  optional?: boolean;
}

const BOUNDS: Record<string, [min: string, max: string]> = {
  string: ['minLength', 'maxLength'],
  array: ['minItems', 'maxItems'],
};

function zodSchema(reading: Reading, value: Value, around: Span): Zod {
  reading.m.spend(1);
  if (is(value, 'unknown') && isShape(value.of)) {
    const field = fieldsOf(reading, value.of, around).find(({ name }) => name === value.key);
    if (field) return field;
  }
  const step = is(value, 'unknown') && value.args && is(value.of, 'unknown') ? value.of : undefined;
  const list = (is(value, 'unknown') && value.args?.list) || [];
  const isChained = is(step?.of, 'unknown') && step.of.args !== undefined;
  const read = step && (isChained ? refined(reading, step, list) : zodBase(reading, step, list));
  if (!read) reading.vague(spanOf(value, around));
  return read ?? { schema: {} };
}

function zodBase(
  reading: Reading,
  { key = '', at }: Unknown,
  [first, second]: Value[],
): Zod | undefined {
  const inner = (part: Value): JsonObject => zodSchema(reading, part, at).schema;
  const items = Array.isArray(first) ? first : entriesOf(first).map(([, each]) => each);
  if (['string', 'number', 'boolean', 'null'].includes(key)) return { schema: { type: key } };
  if (['email', 'url', 'uuid', 'date', 'datetime'].includes(key))
    return { schema: { type: 'string' } };
  if (key === 'int') return { schema: { type: 'integer' } };
  if (key === 'any' || key === 'unknown') return { schema: {} };
  if (key === 'record') return { schema: { type: 'object' } };
  if (key === 'array') return { schema: { type: 'array', items: inner(first) } };
  if (key === 'literal') return { schema: enumSchema(reading, [first]) };
  if (key === 'union') return { schema: unionOf(items.map(inner)) };
  if (key === 'discriminatedUnion' && Array.isArray(second))
    return { schema: unionOf(second.map(inner)) };
  if (key === 'optional') return { schema: inner(first), optional: true };
  if (/enum$/i.test(key) && items.length > 0) return { schema: enumSchema(reading, items) };
  return /object$/i.test(key) ? objectOf(fieldsOf(reading, first, at)) : undefined;
}

type Field = Zod & { name: string };

/** `Base.shape`. */
function isShape(value: Value): value is Unknown {
  return is(value, 'unknown') && value.key === 'shape';
}

function fieldsOf(reading: Reading, shape: Value, at: Span): Field[] {
  if (isShape(shape)) return fieldsIn(zodSchema(reading, shape.of, at));
  if (!is(shape, 'thing') && shape !== undefined) reading.vague(spanOf(shape, at));
  return entriesOf(shape).flatMap(([name, field]) =>
    name === SPREAD_KEY
      ? optionsOf(field).flatMap((each) => fieldsOf(reading, each, at))
      : { ...zodSchema(reading, field, at), name },
  );
}

function fieldsIn({ schema: { properties, required } }: Zod): Field[] {
  const needed = new Set(Array.isArray(required) ? required : []);
  return Object.entries(isJsonObject(properties) ? properties : {}).flatMap(([name, schema]) =>
    isJsonObject(schema) ? { name, schema, optional: !needed.has(name) } : [],
  );
}

/** Of two fields with one name, the later counts. */
function objectOf(all: Field[]): Zod {
  const fields = [...new Map(all.map((field) => [field.name, field])).values()];
  const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
  const required = fields.flatMap(({ name, optional }) => (optional ? [] : name));
  return { schema: { type: 'object', properties, required } };
}

/** `schema.method(…)`. Methods that add nothing to what a model is told leave it as it is. */
function refined(reading: Reading, { key, of, at }: Unknown, [first]: Value[]): Zod {
  const zod = zodSchema(reading, of, at);
  const { schema } = zod;
  const plus = (more: JsonObject): Zod => ({ ...zod, schema: { ...schema, ...more } });
  const [min, max] = BOUNDS[typeof schema.type === 'string' ? schema.type : ''] ?? [
    'minimum',
    'maximum',
  ];
  const bound = (...keywords: string[]): Zod =>
    typeof first === 'number'
      ? plus(Object.fromEntries(keywords.map((each) => [each, first])))
      : zod;
  switch (key) {
    case 'describe':
    case 'meta': {
      const text = key === 'meta' ? option(first, 'description') : first;
      return text === undefined ? zod : plus({ description: reading.text(text) });
    }
    case 'optional':
      return { schema, optional: true };
    case 'default':
      return {
        ...plus(is(first, 'closure') ? {} : { default: literal(reading, first) }),
        optional: true,
      };
    case 'nullable':
    case 'nullish': {
      const { description, ...plain } = schema;
      const union = unionOf([plain, { type: 'null' }]);
      return {
        schema: description ? { ...union, description } : union,
        optional: zod.optional || key === 'nullish',
      };
    }
    case 'int':
      return plus({ type: 'integer' });
    case 'min':
    case 'gte':
      return bound(min);
    case 'max':
    case 'lte':
      return bound(max);
    case 'length':
      return bound(min, max);
    case 'gt':
      return bound('exclusiveMinimum');
    case 'lt':
      return bound('exclusiveMaximum');
    case 'positive':
      return plus({ exclusiveMinimum: 0 });
    case 'nonnegative':
      return plus({ minimum: 0 });
    case 'regex': {
      const written = is(first, 'unknown') ? first.args?.list[0] : undefined;
      return isWhole(written) ? plus({ pattern: written.replace(/\/\w*$/, '') }) : zod;
    }
    case 'array':
      return { schema: { type: 'array', items: schema } };
    case 'extend':
      return objectOf([...fieldsIn(zod), ...fieldsOf(reading, first, at)]);
    case 'merge':
      return objectOf([...fieldsIn(zod), ...fieldsIn(zodSchema(reading, first, at))]);
    case 'partial':
      return plus({ required: [] });
    case 'pick':
    case 'omit':
      return objectOf(
        fieldsIn(zod).filter(({ name }) => Boolean(option(first, name)) === (key === 'pick')),
      );
    case 'or':
      return { schema: unionOf([schema, zodSchema(reading, first, at).schema]) };
    case 'and':
      reading.vague(at);
      return zod;
    default:
      return zod;
  }
}
