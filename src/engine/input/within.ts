import type { Path, Read } from './problem';

/** Places the problems of a part within the whole that it was read from. */
export function within<Value>(path: Path, read: Read<Value>): Read<Value> {
  if (read.ok) return read;
  const problems = read.problems.map((problem) => ({
    ...problem,
    path: [...path, ...problem.path],
  }));
  return { ok: false, problems };
}
