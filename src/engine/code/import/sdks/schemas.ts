import { isJsonObject, type JsonObject } from '../../../json';
import { inherited } from '../evaluate/members';
import { entriesOf } from '../evaluate/methods';
import { is, positional, spanOf, type Unknown, type Value } from '../evaluate/values';
import type { Span } from '../syntax/ast';
import type { Reading } from './dialect';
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
  const step = is(value, 'unknown') && value.args && is(value.of, 'unknown') ? value.of : undefined;
  const list = (is(value, 'unknown') && value.args?.list) || [];
  const isChained = is(step?.of, 'unknown') && step.of.args !== undefined;
  const read = step && (isChained ? refined(reading, step, list) : zodBase(reading, step, list));
  if (!read) reading.vague(spanOf(value, around));
  return read ?? { schema: {} };
}

function zodBase(reading: Reading, { key = '', at }: Unknown, [first]: Value[]): Zod | undefined {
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
  if (key === 'optional') return { schema: inner(first), optional: true };
  if (/enum$/i.test(key) && items.length > 0) return { schema: enumSchema(reading, items) };
  return /object$/i.test(key) ? { schema: extended(reading, {}, first, at) } : undefined;
}

function extended(reading: Reading, base: JsonObject, shape: Value, at: Span): JsonObject {
  const fields = entriesOf(shape).map(([name, field]) => ({
    name,
    ...zodSchema(reading, field, at),
  }));
  const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
  const required = fields.flatMap(({ name, optional }) => (optional ? [] : name));
  return {
    type: 'object',
    properties: { ...(isJsonObject(base.properties) ? base.properties : {}), ...properties },
    required: [...new Set([...(Array.isArray(base.required) ? base.required : []), ...required])],
  };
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
  switch (key) {
    case 'describe':
      return plus({ description: reading.text(first) });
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
    case 'max':
      return typeof first === 'number' ? plus({ [key === 'min' ? min : max]: first }) : zod;
    case 'array':
      return { schema: { type: 'array', items: schema } };
    case 'extend':
      return { schema: extended(reading, schema, first, at) };
    case 'partial':
      return plus({ required: [] });
    case 'pick':
    case 'omit':
    case 'merge':
    case 'or':
    case 'and':
      reading.vague(at);
      return zod;
    default:
      return zod;
  }
}
