import { isJsonObject, type Json, type JsonObject } from '../json';
import { namer } from './edits';
import { withKeyRenamed, withoutKeys } from './keys';

// A small form over a JSON Schema. Each edit changes only the keywords that the form shows.

const SHAPES = {
  text: { type: 'string' },
  number: { type: 'number' },
  integer: { type: 'integer' },
  flag: { type: 'boolean' },
  texts: { type: 'array', items: { type: 'string' } },
  object: { type: 'object' },
} satisfies Record<string, JsonObject>;

export type ParameterType = keyof typeof SHAPES;
export const PARAMETER_TYPES = Object.keys(SHAPES) as ParameterType[];

const NOTES = ['title', 'description'];

export interface Parameter {
  name: string;
  /** None where the schema says more about the value than the form can show. */
  type: ParameterType | undefined;
  description: string;
  required: boolean;
  /** The only texts that are allowed, if there is such a list. */
  choices: string[];
}

export function propertiesOf(schema: JsonObject): JsonObject {
  return isJsonObject(schema.properties) ? schema.properties : {};
}

function requiredOf(schema: JsonObject): Json[] {
  return Array.isArray(schema.required) ? schema.required : [];
}

/** Whether the form can edit this schema at all: it has to describe an object. */
export function fitsForm({ type = 'object', properties = {}, required = [] }: JsonObject): boolean {
  if (type !== 'object' || !isJsonObject(properties) || !Array.isArray(required)) return false;
  return Object.values(properties).every(isJsonObject);
}

function choicesOf({ type, enum: choices }: JsonObject): string[] | undefined {
  if (type !== 'string' || !Array.isArray(choices)) return undefined;
  const fitsOneLine = (choice: Json): choice is string =>
    typeof choice === 'string' &&
    choice !== '' &&
    choice === choice.trim() &&
    !/[,，\n]/.test(choice);
  return choices.every(fitsOneLine) ? choices : undefined;
}

function typeOf(property: JsonObject): ParameterType | undefined {
  const rest = withoutKeys(property, choicesOf(property) ? [...NOTES, 'enum'] : NOTES);
  const matches = (shape: JsonObject): boolean =>
    Object.keys({ ...shape, ...rest }).every(
      (key) => JSON.stringify(shape[key]) === JSON.stringify(rest[key]),
    );
  return PARAMETER_TYPES.find((type) => matches(SHAPES[type]));
}

export function formOf(schema: JsonObject): Parameter[] {
  const required = new Set(requiredOf(schema));
  return Object.entries(propertiesOf(schema)).map(([name, value]) => {
    const property = isJsonObject(value) ? value : {};
    return {
      name,
      type: typeOf(property),
      description: typeof property.description === 'string' ? property.description : '',
      required: required.has(name),
      choices: choicesOf(property) ?? [],
    };
  });
}

function withProperty(
  schema: JsonObject,
  name: string,
  dropped: string[],
  added: JsonObject,
): JsonObject {
  const properties = propertiesOf(schema);
  const property = Object.hasOwn(properties, name) ? (properties[name] as JsonObject) : {};
  const changed = { ...withoutKeys(property, dropped), ...added };
  return { type: 'object', ...schema, properties: { ...properties, [name]: changed } };
}

export function addParameter(schema: JsonObject): JsonObject {
  const name = namer(Object.keys(propertiesOf(schema)), '_')('value');
  return requireParameter(retypeParameter(schema, name, 'text'), name, true);
}

export function retypeParameter(schema: JsonObject, name: string, type: ParameterType): JsonObject {
  return withProperty(schema, name, ['enum', 'items'], SHAPES[type]);
}

export function describeParameter(schema: JsonObject, name: string, text: string): JsonObject {
  return withProperty(schema, name, ['description'], text ? { description: text } : {});
}

export function limitParameter(schema: JsonObject, name: string, choices: string[]): JsonObject {
  return withProperty(schema, name, ['enum'], choices.length > 0 ? { enum: choices } : {});
}

export function requireParameter(schema: JsonObject, name: string, required: boolean): JsonObject {
  const others = requiredOf(schema).filter((other) => other !== name);
  return { ...schema, required: required ? [...others, name] : others };
}

export function renameParameter(schema: JsonObject, from: string, to: string): JsonObject {
  const renamed = { ...schema, properties: withKeyRenamed(propertiesOf(schema), from, to) };
  if (!requiredOf(schema).includes(from)) return renamed;
  return { ...renamed, required: requiredOf(schema).map((name) => (name === from ? to : name)) };
}

/** Gives no schema at all once nothing but the frame that the form itself wrote is left. */
export function removeParameter(schema: JsonObject, name: string): JsonObject | undefined {
  const properties = withoutKeys(propertiesOf(schema), [name]);
  const rest = { ...requireParameter(schema, name, false), properties };
  const says = { ...properties, ...withoutKeys(rest, ['type', 'properties', 'required']) };
  return Object.keys(says).length > 0 || requiredOf(rest).length > 0 ? rest : undefined;
}

const SAMPLES: Record<string, Json> = {
  number: 1,
  integer: 1,
  boolean: true,
  array: [],
  object: {},
};

/** Arguments to start from when trying a tool. */
export function sampleArguments(schema: JsonObject): JsonObject {
  const sampleOf = (property: Json): Json => {
    const {
      type,
      enum: choices,
      default: usual,
    } = isJsonObject(property) ? property : ({} as JsonObject);
    const first = Array.isArray(choices) ? choices[0] : undefined;
    const ofType = typeof type === 'string' && Object.hasOwn(SAMPLES, type) ? SAMPLES[type] : '';
    return usual ?? first ?? ofType ?? '';
  };
  return Object.fromEntries(
    Object.entries(propertiesOf(schema)).map(([name, property]) => [name, sampleOf(property)]),
  );
}
