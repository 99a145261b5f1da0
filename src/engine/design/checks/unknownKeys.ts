import type * as z from 'zod/mini';
import { lookalikeOf, type Path } from '../../input/problem';
import { isJsonObject, valueAt, type Json, type JsonObject } from '../../json';
import { designFile, type Design } from '../schema';
import type { Finding, Fix } from './finding';

type Schema = z.core.$ZodType;
type Shape = Record<string, Schema>;

/** Keys that keep something from happening. A slip in one of them leaves a gate open. */
const GUARD_KEYS = ['requires', 'approve', 'sensitive', 'guardrails'];
const GUARD_WORDS = /approv|sensitiv|guardrail|^require/i;

function definitionOf(schema: Schema): z.core.$ZodTypes['_zod']['def'] {
  return (schema as z.core.$ZodTypes)._zod.def;
}

/** The definition behind any `optional`, `nullable` or default. */
function coreOf(schema: Schema): ReturnType<typeof definitionOf> {
  const definition = definitionOf(schema);
  return 'innerType' in definition ? coreOf(definition.innerType) : definition;
}

/** Of a union's options, the one that a valid value was read with. */
function fits(option: Schema, value: Json): boolean {
  const core = coreOf(option);
  if (core.type !== 'object') return core.type === 'array' && Array.isArray(value);
  const kind = core.shape.kind && coreOf(core.shape.kind);
  return isJsonObject(value) && kind?.type === 'literal' && kind.values[0] === value.kind;
}

function* walk(schema: Schema, value: Json | undefined, path: Path): Generator<Finding> {
  if (typeof value !== 'object' || value === null) return;
  const core = coreOf(schema);
  if (core.type === 'union') {
    const option = core.options.find((candidate) => fits(candidate, value));
    if (option) yield* walk(option, value, path);
  } else if (core.type === 'array' && Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* walk(core.element, item, [...path, index]);
  } else if (core.type === 'object' && isJsonObject(value)) {
    for (const [key, inner] of Object.entries(value)) {
      const known = Object.hasOwn(core.shape, key) ? core.shape[key] : undefined;
      if (!known) yield findingFor(core.shape, value, key, [...path, key]);
      else if (typeof inner === 'object') yield* walk(known, inner, [...path, key]);
    }
  }
}

function findingFor(shape: Shape, object: JsonObject, key: string, path: Path): Finding {
  const lookalike = lookalikeOf(key, Object.keys(shape));
  const guard =
    GUARD_WORDS.test(key) || GUARD_KEYS.includes(lookalike ?? lookalikeOf(key, GUARD_KEYS) ?? '');
  return {
    code: 'unknownKey',
    key,
    lookalike,
    guard,
    path,
    fix: fixFor(shape, object, key, lookalike),
  };
}

function fixFor(shape: Shape, object: JsonObject, key: string, to: string | undefined): Fix {
  const meant = to === undefined ? undefined : shape[to];
  if (to === undefined || !meant || !isVacant(meant, object, to)) return { code: 'removeKey' };
  const value = object[key] ?? null;
  const wantsList = coreOf(meant).type === 'array' && !Array.isArray(value);
  return { code: 'renameKey', to, value: wantsList ? [value] : value };
}

/** Whether a key holds no more than what the reader filled in, so that nothing is overwritten. */
function isVacant(schema: Schema, object: JsonObject, key: string): boolean {
  const definition = definitionOf(schema);
  if (object[key] === undefined) return true;
  if (key === 'entry') return object.entry === valueAt(object, 'agents.0.id');
  if (definition.type !== 'default') return key === 'name' && object.name === object.id;
  return JSON.stringify(object[key]) === JSON.stringify(definition.defaultValue);
}

/** Keys that the format does not know. Variables, results and JSON Schemas are free-form. */
export function unknownKeys(design: Design): Generator<Finding> {
  return walk(designFile, design as unknown as JsonObject, []);
}
