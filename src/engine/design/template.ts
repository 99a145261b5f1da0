import { asText, valueAt, type JsonObject } from '../json';

const PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_$.-]+)\s*(?:\|([^{}]*))?\}\}/gu;

export interface Placeholder {
  name: string;
  hasDefault: boolean;
}

export function placeholdersIn(template: string): Placeholder[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = '', fallback]) => ({
    name,
    hasDefault: fallback !== undefined,
  }));
}

/** Fills `{{name}}`, `{{a.b}}` and `{{name|default}}` in one pass, so values are never expanded. */
export function fillTemplate(
  template: string,
  values: JsonObject,
  encode: (text: string) => string = (text) => text,
): string {
  return template.replace(PLACEHOLDER, (typed, name: string, fallback: string | undefined) => {
    const value = valueAt(values, name);
    if (value == null && fallback !== undefined) return encode(fallback.trim());
    return value === undefined ? typed : encode(asText(value));
  });
}
