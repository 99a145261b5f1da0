import { groupBy } from '../../../grouping';
import { jsonTypeOf, valueAt, type Json, type JsonObject } from '../../../json';
import { is, isPrimitive, optionsOf } from '../evaluate/values';
import type { Draft, Written } from './draft';

const COMPARISON = /^(not|in|[=!]=|[<>]=?)$/;

/**
 * A run refuses to change a variable's type, so each `set` is given the type that the variable
 * starts with. A starting value that the code does not give yields to what is set instead.
 */
export function withSettledTypes(draft: Draft, given: JsonObject, madeUp: JsonObject): JsonObject {
  const variables = { ...given, ...madeUp };
  const kept = draft.written.filter(({ set, name, json }) => set[name] === json);
  for (const [name, writes] of groupBy(kept, (write) => write.name)) {
    const start = valueAt(given, name) ?? null;
    const model = start ?? modelOf(writes);
    if (Object.hasOwn(madeUp, name) && jsonTypeOf(madeUp[name]) !== jsonTypeOf(model))
      variables[name] = null;
    for (const write of writes) {
      if (jsonTypeOf(write.json) === jsonTypeOf(model)) continue;
      write.set[name] = like(model, write);
      if (!write.isSample) draft.lose('retyped', write.at, write.subject, name);
    }
  }
  return variables;
}

/** A value of the type that the writes suggest. */
function modelOf(writes: Written[]): Json {
  const typed = writes.find(({ json, isSample }) => json !== null && !isSample);
  if (typed) return typed.json;
  const compares = writes.some(
    ({ value }) => is(value, 'unknown') && COMPARISON.test(value.key ?? ''),
  );
  return compares || (writes.find(({ json }) => json !== null)?.json ?? null);
}

/** What is written, as a value of the model's type that is as truthy, where the type has one. */
function like(model: Json, { json, value }: Written): Json {
  const choice = optionsOf(value).findLast((each) => each && typeof each === typeof model);
  if (choice && isPrimitive(choice)) return choice;
  if (typeof model === 'boolean') return Boolean(json);
  if (typeof model === 'number') return json ? 1 : 0;
  if (typeof model === 'string') return json ? JSON.stringify(json) : '';
  if (Array.isArray(model)) return json ? [json] : [];
  return json ? model : {};
}
