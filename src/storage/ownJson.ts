import { refuse, type Read } from '../engine/input/problem';
import { readJson } from '../engine/input/readJson';
import type { Json } from '../engine/json';
import { MAX_JSON_DEPTH } from '../engine/limits';

// Backups and shared conversations wrap values that were already as deep as a file may be, and keep
// whatever keys a model sent. The rules for a typed file would refuse what Baton itself has written.

const MAX_WRAPPED_DEPTH = 2 * MAX_JSON_DEPTH;
/** Up to here, a part that is too deep costs only itself. Far beyond, the reader's stack runs out. */
const MAX_READ_DEPTH = 20 * MAX_JSON_DEPTH;

/** Each part of the result must pass `ifShallow` before it is used. */
export function readOwnJson(text: string): Read<Json> {
  return readJson(text, { depth: MAX_READ_DEPTH, anyKey: true });
}

export function ifShallow<Value>(part: Json, read: (part: Json) => Read<Value>): Read<Value> {
  return isDeeperThan(MAX_WRAPPED_DEPTH, part) ? refuse({ code: 'tooDeep' }) : read(part);
}

function isDeeperThan(depth: number, value: Json): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}
