import type { Cause } from '../input/problem';
import type { JsonObject } from '../json';

/** Why `key` cannot be added to an object, if so. */
export function faultOfNewKey(object: JsonObject, key: string): Cause | undefined {
  if (key === '') return { code: 'empty' };
  if (Object.hasOwn(object, key)) return { code: 'duplicate', what: 'name', name: key };
  // Objects sort whole numbers first, which would move a row while its key is being typed.
  return key === '__proto__' || /^\d+$/.test(key) ? { code: 'reservedKey', key } : undefined;
}

/** Keeps the order of the keys. */
export function withKeyRenamed(object: JsonObject, from: string, to: string): JsonObject {
  return Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key === from ? to : key, value]),
  );
}

export function withoutKeys<Value>(
  object: Record<string, Value>,
  keys: string[],
): Record<string, Value> {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
