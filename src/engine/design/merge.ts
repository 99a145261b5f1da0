import stringify from 'safe-stable-stringify';
import { isJsonObject } from '../json';
import { checkEdit } from './checkEdit';
import type { Design } from './schema';

export interface Merged {
  design: Design;
  /** Both sides gave one field different values. It holds `mine`. */
  clashed: boolean;
}

type Parts = Map<string, unknown>;

/**
 * Adds to `mine` what changed from `base` to `theirs`. Parts that stay the same keep their
 * identity. Returns nothing if the two sets of edits do not make a sound design together.
 */
export function mergeDesigns(base: Design, mine: Design, theirs: Design): Merged | undefined {
  let clashed = false;
  const design = merge(base, mine, theirs, () => (clashed = true)) as Design;
  return design !== mine && checkEdit(mine, design) ? undefined : { design, clashed };
}

function merge(base: unknown, mine: unknown, theirs: unknown, onClash: () => void): unknown {
  if (theirs === base || theirs === mine) return mine;

  const partsOf = [itemsOf, fieldsOf].find((split) => split(mine) && split(theirs));
  const [baseParts, myParts, theirParts] = [base, mine, theirs].map((side) => partsOf?.(side));
  if (myParts && theirParts) {
    const parts = mergeParts(baseParts ?? new Map(), myParts, theirParts, onClash);
    if (sameList([...parts].flat(), [...myParts].flat())) return mine;
    return Array.isArray(mine) ? [...parts.values()] : Object.fromEntries(parts);
  }

  if (same(theirs, base) || same(theirs, mine)) return mine;
  if (same(mine, base)) return theirs;
  onClash();
  return mine;
}

function mergeParts(base: Parts, mine: Parts, theirs: Parts, onClash: () => void): Parts {
  const orderIsTheirs = sameList([...mine.keys()], [...base.keys()]);
  const [first, second] = orderIsTheirs ? [theirs, mine] : [mine, theirs];
  const parts: Parts = new Map();
  for (const key of new Set([...first.keys(), ...second.keys()])) {
    const part = merge(base.get(key), mine.get(key), theirs.get(key), onClash);
    if (part !== undefined) parts.set(key, part);
  }
  return parts;
}

function fieldsOf(value: unknown): Parts | undefined {
  if (!isJsonObject(value)) return undefined;
  return new Map(Object.entries(value).filter(([, field]) => field !== undefined));
}

function itemsOf(value: unknown): Parts | undefined {
  if (!Array.isArray(value)) return undefined;
  const seen = new Map<string, number>();
  return new Map(
    value.map((item: unknown) => {
      const identity = identityOf(item);
      const repeats = seen.get(identity) ?? 0;
      seen.set(identity, repeats + 1);
      return [`${repeats} ${identity}`, item];
    }),
  );
}

/** What makes an item the same item after an edit. Without a name, that is all of its content. */
function identityOf(item: unknown): string {
  if (!isJsonObject(item)) return JSON.stringify(item);
  const ends = item.from === undefined ? undefined : [item.from, item.to];
  return `item ${stringify(ends ?? item.id ?? item.name ?? item)}`;
}

function same(one: unknown, other: unknown): boolean {
  return one === other || stringify(one) === stringify(other);
}

function sameList(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}
