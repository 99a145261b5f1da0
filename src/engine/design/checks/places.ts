import type { Path } from '../../input/problem';
import type { Design, Holder } from '../schema';

export function* holdersWithPaths(design: Design): Generator<[Holder, Path]> {
  for (const list of ['agents', 'groups'] as const) {
    for (const [index, holder] of design[list].entries()) yield [holder, [list, index]];
  }
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
