import type { Design } from '../../../engine/design/schema';
import type { Path, Problem } from '../../../engine/input/problem';
import { setField } from '../../../store/inspector';

/** One place in the design: what it holds now, and the way to change it. */
export interface Slot<Value> {
  path: Path;
  /** Tells this place from all others, also after its agent or group has moved in the list. */
  key: string;
  value: Value;
  /** Edits that soon follow each other with one `mergeKey` are one undo step. */
  set(value: Value, mergeKey?: string): Problem | undefined;
}

function slotAt<Value>(path: Path, key: string, value: Value): Slot<Value> {
  return { path, key, value, set: (next, mergeKey) => setField(path, next, mergeKey) };
}

export function designSlot(design: Design, opened: number): Slot<Design> {
  return slotAt([], String(opened), design);
}

type Member<Parent, Key extends keyof NonNullable<Parent>> =
  | NonNullable<Parent>[Key]
  | Extract<Parent, undefined>;

export function at<Parent, Key extends keyof NonNullable<Parent> & string>(
  parent: Slot<Parent>,
  key: Key,
): Slot<Member<Parent, Key>> {
  const value = parent.value?.[key] as Member<Parent, Key>;
  return slotAt([...parent.path, key], `${parent.key}/${key}`, value);
}

export function itemAt<Item>(
  list: Slot<unknown>,
  index: number,
  item: Item,
  identity: string | number = index,
): Slot<Item> {
  return slotAt([...list.path, index], `${list.key}/${identity}`, item);
}

/** The same place, once its value has been narrowed to one kind. */
export function narrowed<Value, Kind extends Value>(slot: Slot<Value>, value: Kind): Slot<Kind> {
  return { ...slot, value };
}

export function remove(slot: Slot<unknown>): void {
  setField(slot.path, undefined);
}

/** Shows a missing value as `blank`, and takes a blank one out of the file. */
export function orBlank<Value>(slot: Slot<Value | undefined>, blank: Value): Slot<Value> {
  const isBlank = (value: Value): boolean => JSON.stringify(value) === JSON.stringify(blank);
  return {
    ...slot,
    value: slot.value ?? blank,
    set: (value, mergeKey) => slot.set(isBlank(value) ? undefined : value, mergeKey),
  };
}

/** A part of a place that is not one of its keys, and so has its own way of being written. */
export function partOf<Part>(
  whole: Slot<unknown>,
  part: string,
  value: Part,
  set: Slot<Part>['set'],
): Slot<Part> {
  return { path: [...whole.path, part], key: `${whole.key}/${part}`, value, set };
}

/** What a page, or a part of one, is about. */
export interface Subject<Value> {
  design: Design;
  slot: Slot<Value>;
}
