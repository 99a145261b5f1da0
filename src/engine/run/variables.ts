import stringify from 'safe-stable-stringify';
import { jsonTypeOf, valueAt, type JsonObject } from '../json';

/** The names in `requires` that are not truthy now. */
export function unmet({ requires = [] }: { requires?: string[] }, variables: JsonObject): string[] {
  return requires.filter((name) => !valueAt(variables, name));
}

/** A variable that is gone counts as set to null. */
export function changesBetween(before: JsonObject, after: JsonObject): JsonObject {
  const gone = Object.fromEntries(Object.keys(before).map((name) => [name, null]));
  const differing = Object.entries({ ...gone, ...after }).filter(
    ([name, value]) => stringify(value) !== stringify(valueAt(before, name)),
  );
  return Object.fromEntries(differing.filter(([name]) => name !== '__proto__'));
}

/** A variable keeps its JSON type. One that is null, or new, takes its type from its first value. */
export function typeFault(variables: JsonObject, changes: JsonObject): string | undefined {
  for (const [name, value] of Object.entries(changes)) {
    const expected = jsonTypeOf(valueAt(variables, name));
    const found = jsonTypeOf(value);
    if (expected === 'null' || expected === found) continue;
    return `The variable "${name}" must stay of type ${expected}, but was set to ${found}. No variable was changed.`;
  }
  return undefined;
}
