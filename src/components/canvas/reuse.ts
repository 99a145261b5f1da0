import { isJsonObject } from '../../engine/json';

interface Keyed {
  id: string;
}

/** Compares plain objects down to a depth. Zustand's `shallow` builds two maps for each pair. */
export function isSame(a: unknown, b: unknown, depth: number): boolean {
  if (a === b) return true;
  if (depth === 0 || !isJsonObject(a) || !isJsonObject(b)) return false;
  for (const key in a) if (!isSame(a[key], b[key], depth - 1)) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

/**
 * Returns a function that hands back the items of its last list wherever the new ones are equal,
 * and that list itself if all are. React then skips whatever did not change.
 */
export function reuser<Item extends Keyed>(): (items: Item[]) => Item[] {
  let last: Item[] = [];
  return (items) => {
    let byId: Map<string, Item> | undefined;
    const reused = items.map((item, place) => {
      const before =
        last[place]?.id === item.id
          ? last[place]
          : (byId ??= new Map(last.map((one) => [one.id, one]))).get(item.id);
      return before && isSame(item, before, 2) ? before : item;
    });
    const same = reused.length === last.length && reused.every((one, place) => one === last[place]);
    if (!same) last = reused;
    return last;
  };
}
