import { shallow } from 'zustand/shallow';

interface Keyed {
  id: string;
}

function isSame<Item extends Keyed>(a: Item, b: Item): boolean {
  for (const key in a) if (a[key] !== b[key] && !shallow(a[key], b[key])) return false;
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
      return before && (before === item || isSame(item, before)) ? before : item;
    });
    const same = reused.length === last.length && reused.every((one, place) => one === last[place]);
    if (!same) last = reused;
    return last;
  };
}
