import type { Tool } from '../../design/schema';
import { isJsonObject, type Json } from '../../json';
import { parametersOf } from '../../run/offer';

const TYPES = ['string', 'number', 'integer', 'boolean'] as const;

export interface Parameter {
  name: string;
  type: (typeof TYPES)[number];
  description?: string;
  options?: string[];
}

/** The tool's parameters as a plain signature, if one says exactly what its schema says. */
export function signatureOf(tool: Tool): Parameter[] | undefined {
  const {
    type,
    properties = {},
    required = [],
    additionalProperties,
    ...rest
  } = parametersOf(tool);
  if (type !== 'object' || additionalProperties || Object.keys(rest).length > 0) return undefined;
  if (!isJsonObject(properties) || !Array.isArray(required)) return undefined;
  const entries = Object.entries(properties);
  const parameters = entries.flatMap(([name, schema]) =>
    required.includes(name) ? (parameterOf(name, schema) ?? []) : [],
  );
  const isWhole = parameters.length === entries.length && required.length === entries.length;
  return isWhole ? parameters : undefined;
}

function parameterOf(name: string, schema: Json): Parameter | undefined {
  if (!isJsonObject(schema)) return undefined;
  const { type: typeName, description, enum: options, ...rest } = schema;
  const type = TYPES.find((each) => each === typeName);
  if (!type || Object.keys(rest).length > 0 || !/^[A-Za-z]\w*$/.test(name)) return undefined;
  // The SDKs trim a description, and drop an empty one.
  if (description !== undefined && !isTidy(description)) return undefined;
  if (options === undefined) return { name, type, description };
  const isChoice = type === 'string' && Array.isArray(options) && new Set(options).size > 1;
  return isChoice && options.every(isTidy) ? { name, type, description, options } : undefined;
}

/** Text that no SDK would change if it read it from a docstring or an annotation. */
export function isTidy(text: Json): text is string {
  return typeof text === 'string' && /^\S(?:[^\p{C}\p{Zl}\p{Zp}]*\S)?$/u.test(text);
}
