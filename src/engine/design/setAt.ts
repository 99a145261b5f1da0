import type { Path } from '../input/problem';

type Container = Record<string | number, unknown>;

/** Writes one value in place and leaves all else alone. `undefined` removes the key or the item. */
export function setAt(root: object, path: Path, value: unknown): void {
  const key = path.at(-1);
  if (key === undefined) return;
  const parent = path
    .slice(0, -1)
    .reduce((container, step) => (container[step] ??= {}) as Container, root as Container);
  if (value !== undefined) parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => step === path[index]);
}
