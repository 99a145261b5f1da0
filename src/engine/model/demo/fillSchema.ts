import { asText, isJsonObject, valueAt, type Json, type JsonObject } from '../../json';
import { bestMatch, remitOf } from './match';
import { keywordsOf, spacedOut } from './words';

export interface Material {
  /** What the person has said, newest first. */
  said: string[];
  /** For a text field that asks for nothing in particular. */
  text: string;
}

/** For required text that the person has not given. */
export const NOT_GIVEN = 'unknown';

/** How deep and how wide a made-up value gets, whatever its schema asks for. */
const MOST_LEVELS = 6;
const MOST_VALUES = 500;

/** What a field's name asks for, and how that looks in a message. */
const KINDS_OF_TEXT: [name: RegExp, value: RegExp][] = [
  [/\be ?mail\b/, /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/],
  [/\b(?:url|link)\b/, /https?:\/\/\S+/],
  [
    /\b(?:date|day)\b/,
    /\d{4}-\d\d-\d\d|\b(?:to|mon|tues|wednes|thurs|fri|satur|sun)day\b|tomorrow|[今明后]天/i,
  ],
  [/\b(?:id|number|code|pin|order|account|ticket|sku|course)$/, /\b[A-Za-z]{0,8}-?\d[\w-]*/],
  [
    /\b(?:city|location|place|country|destination|name)$/,
    /(?<=[\p{L},] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*|(?<=\bin )(?!the|my)\p{Ll}{3,}|(?<=^|^.天|[在去到叫])(?!.天)\p{sc=Han}{2}/u,
  ],
];

/** A value that fits a JSON Schema, taken from the person's words where they hold one. */
export function fillSchema(root: JsonObject, { said, text }: Material): Json {
  const keywords = keywordsOf(said[0] ?? '');
  let budget = MOST_VALUES;

  /** Nothing, when the value is optional and the person did not give it. */
  function fill(given: Json, name: string, isNeeded: boolean, level: number): Json | undefined {
    if (level > MOST_LEVELS || budget-- <= 0) return undefined;
    const schema = resolved(given, root);
    const orElse = (value: Json): Json | undefined =>
      isNeeded ? (schema.default ?? value) : undefined;
    if (schema.const !== undefined) return orElse(schema.const);
    if (Array.isArray(schema.enum)) {
      const options = schema.enum.map((value) => ({ value, remit: remitOf(asText(value), '') }));
      const best = bestMatch(keywords, options);
      return best?.score ? best.option.value : orElse(best?.option.value ?? null);
    }
    const type = typeOf(schema);
    switch (type) {
      case 'object':
        return isNeeded ? fillObject(schema, level) : undefined;
      case 'array': {
        const length = Math.min(numberAt(schema, 'minItems') || 1, MOST_VALUES);
        const item = (): Json[] => [fill(schema.items ?? {}, name, true, level + 1) ?? []].flat();
        return isNeeded ? Array.from({ length }, item).flat() : undefined;
      }
      case 'boolean':
        return [...keywordsOf(name).keys()].some((key) => keywords.has(key)) || orElse(false);
      case 'integer':
      case 'number': {
        const found = namedNumber(said, name) ?? nextNumber();
        const value = inRange(type === 'integer' ? Math.round(found ?? 1) : (found ?? 1), schema);
        return found === undefined ? orElse(value) : value;
      }
      case 'null':
        return orElse(null);
      default: {
        const label = spacedOut(name).toLowerCase();
        const pattern = KINDS_OF_TEXT.find(([kind]) => kind.test(label))?.[1];
        const value = pattern
          ? find(said, label, pattern)
          : text.slice(0, numberAt(schema, 'maxLength'));
        return value ?? orElse(NOT_GIVEN);
      }
    }
  }

  function fillObject(schema: JsonObject, level: number): JsonObject {
    const required = new Set(Array.isArray(schema.required) ? schema.required : []);
    const fields = Object.entries(isJsonObject(schema.properties) ? schema.properties : {});
    return Object.fromEntries(
      fields.flatMap(([name, field]) => {
        const value = fill(field, name, required.has(name), level + 1);
        return value === undefined ? [] : [[name, value]];
      }),
    );
  }

  // Numeric fields take the message's numbers in order, so "add 2 and 3" fills both.
  const numbers = (said.find((message) => /\d/.test(message)) ?? '').matchAll(
    /(?:(?<!\w)-)?\d{1,15}(?:\.\d+)?/g,
  );
  function nextNumber(): number | undefined {
    const found = numbers.next().value;
    return found && Number(found[0]);
  }

  return fill({ type: 'object', ...root }, '', true, 0) ?? null;
}

/** Prefers what follows the field's own name, as in "account 5120". */
function find(said: string[], label: string, pattern: RegExp): string | undefined {
  return said
    .flatMap((message) => [after(message, label), message])
    .map((text) => pattern.exec(text)?.[0])
    .find(Boolean);
}

function namedNumber([message = '']: string[], name: string): number | undefined {
  const label = spacedOut(name).toLowerCase();
  const found = /amount|price|total|sum/.test(label)
    ? /[$€£¥](\d{1,15}(?:\.\d+)?)/.exec(message)
    : /^\W+(?:is |of )?(\d{1,15}(?:\.\d+)?)/.exec(after(message, label));
  return found ? Number(found[1]) : undefined;
}

function after(message: string, label: string): string {
  const [word = ''] = label.split(' ');
  const at = word.length > 2 ? message.toLowerCase().indexOf(word) : -1;
  return at < 0 ? '' : message.slice(at + word.length);
}

/** Follows a local `$ref`, and takes the first of several alternatives. */
function resolved(schema: Json, root: JsonObject): JsonObject {
  if (!isJsonObject(schema)) return {};
  const options = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  const first = Array.isArray(options) && isJsonObject(options[0]) ? options[0] : {};
  const { $ref } = { ...schema, ...first };
  const target = typeof $ref === 'string' && valueAt(root, $ref.slice(2).replaceAll('/', '.'));
  return { ...schema, ...first, ...(isJsonObject(target) ? target : {}) };
}

function typeOf({ type, properties }: JsonObject): Json | undefined {
  if (Array.isArray(type)) return type.find((name) => name !== 'null');
  return type ?? (properties && 'object');
}

function numberAt(schema: JsonObject, key: string): number | undefined {
  const value = schema[key];
  return typeof value === 'number' ? value : undefined;
}

function inRange(value: number, schema: JsonObject): number {
  const least = numberAt(schema, 'minimum') ?? -Infinity;
  return Math.min(Math.max(value, least), numberAt(schema, 'maximum') ?? Infinity);
}
