import { refuse, type Read } from '../../../engine/input/problem';
import { readJson } from '../../../engine/input/readJson';
import { isJsonObject, jsonTypeOf, type Json, type JsonObject } from '../../../engine/json';
import type { Notation } from './useDraft';

function accept<Value>(value: Value): Read<Value> {
  return { ok: true, value };
}

export const PROSE: Notation<string> = { write: (value) => value, read: accept };

/** Spaces at the ends cannot be seen, and would let two names look the same. */
export const TRIMMED: Notation<string> = {
  ...PROSE,
  read: (text) => accept(text.trim()),
  allOrNothing: true,
};

export const NUMBER: Notation<number> = {
  write: String,
  read(text) {
    if (text.trim() === '') return refuse({ code: 'empty' });
    // An input method may type full-width digits.
    const value = Number(text.normalize('NFKC'));
    if (Number.isFinite(value)) return accept(value);
    return refuse({ code: 'wrongType', expected: 'number', found: 'string' });
  },
  allOrNothing: true,
};

export const JSON_VALUE: Notation<Json> = {
  write: (value) => JSON.stringify(value, null, 2),
  read: (text) => (text.trim() === '' ? refuse({ code: 'empty' }) : readJson(text)),
};

export const JSON_OBJECT: Notation<JsonObject> = {
  write: JSON_VALUE.write,
  read(text) {
    const read = JSON_VALUE.read(text);
    if (!read.ok) return read;
    if (isJsonObject(read.value)) return accept(read.value);
    return refuse({ code: 'wrongType', expected: 'object', found: jsonTypeOf(read.value) });
  },
};

function listOf(separator: RegExp, joiner: string): Notation<string[]> {
  return {
    write: (items) => items.join(joiner),
    read: (text) => accept(text.split(separator).flatMap((item) => item.trim() || [])),
  };
}

export const LINES: Notation<string[]> = listOf(/\n/, '\n');
export const COMMA_LIST: Notation<string[]> = listOf(/[,，]/, ', ');

/** An empty field stands for no value. */
export function optional<Value>(notation: Notation<Value>): Notation<Value | undefined> {
  return {
    ...notation,
    write: (value) => (value === undefined ? '' : notation.write(value)),
    read: (text) => (text.trim() === '' ? accept(undefined) : notation.read(text)),
  };
}
