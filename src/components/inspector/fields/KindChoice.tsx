import { useRef, type ReactElement } from 'react';
import { withoutKeys } from '../../../engine/design/keys';
import { Choice, optionsOf } from './Choice';
import { at, type Slot } from './slot';
import type { Labelled } from './TextField';

/** For each kind, every key that it alone has, with the value to start from. */
export type Starters<Value extends { kind: string }> = {
  [Kind in Value['kind']]: Partial<Extract<Value, { kind: Kind }>>;
};

interface KindChoiceProps<Value extends { kind: string }> extends Labelled {
  slot: Slot<Value>;
  kinds: Record<Value['kind'], string>;
  starters: Starters<Value>;
}

/** Swaps one kind's keys for another's. Shared and unknown keys stay. */
export function KindChoice<Value extends { kind: string }>(
  props: KindChoiceProps<Value>,
): ReactElement {
  const { slot, kinds, starters } = props;
  // Arrow keys pass through the other kinds, so coming back must bring back what was there.
  const earlier = useRef(new Map<string, Record<string, unknown>>());

  const switched = (kind: Value['kind']): Value => {
    const old: Record<string, unknown> = slot.value;
    earlier.current.set(slot.value.kind, old);
    const source: Record<string, unknown> = earlier.current.get(kind) ?? starters[kind];
    const own = Object.keys(starters[kind]).flatMap((key) =>
      source[key] === undefined ? [] : [[key, source[key]] as const],
    );
    const shared = withoutKeys(old, Object.keys(starters[slot.value.kind as Value['kind']]));
    return { ...shared, kind, ...Object.fromEntries(own) } as Value;
  };

  const kind: Slot<Value['kind']> = {
    ...at(slot as Slot<{ kind: string }>, 'kind'),
    set: (next) => slot.set(switched(next)),
  };
  return <Choice {...props} slot={kind} options={optionsOf(kinds)} />;
}
