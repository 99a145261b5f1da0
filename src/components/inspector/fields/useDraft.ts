import { useState } from 'react';
import type { Problem, Read } from '../../../engine/input/problem';
import { problemText } from '../../../i18n/problems';
import type { Slot } from './slot';

/** How a value is written in a field, and read back. */
export interface Notation<Value> {
  write: (value: Value) => string;
  read: (text: string) => Read<Value>;
  /** Typing "Sales" passes through "Sale". For such values, a refusal takes those steps back. */
  allOrNothing?: boolean;
}

interface Draft<Value> {
  text: string;
  problem: Problem | undefined;
  /** The stored value that this text stands over. Any other has come from undo or another tab. */
  over: string;
  beforeTyping: Value;
}

/** Refused drafts outlive their fields, so that a look at another page loses nothing. */
const refused = new Map<string, Draft<unknown>>();

interface Typing {
  text: string;
  error: string | undefined;
  type: (text: string) => void;
  /** Call on leaving the field. */
  settle: () => void;
  /** Goes back to the stored value. */
  discard: () => void;
}

/** Applies text as it is typed, and holds on to what cannot be applied yet. */
export function useDraft<Value>(slot: Slot<Value>, notation: Notation<Value>): Typing {
  const stored = notation.write(slot.value);
  const [kept, keep] = useState(() => refused.get(slot.key) as Draft<Value> | undefined);
  const draft = kept?.over === stored ? kept : undefined;
  const discard = (): void => {
    refused.delete(slot.key);
    keep(undefined);
  };
  if (kept && !draft) discard();

  const type = (text: string): void => {
    const beforeTyping = draft ? draft.beforeTyping : slot.value;
    const read = notation.read(text);
    const problem = read.ok ? slot.set(read.value, slot.key) : read.problems[0];
    let value = read.ok && !problem ? read.value : slot.value;
    if (problem && notation.allOrNothing && !slot.set(beforeTyping, slot.key)) value = beforeTyping;

    const next = { text, problem, over: notation.write(value), beforeTyping };
    if (problem) refused.set(slot.key, next);
    else refused.delete(slot.key);
    keep(next);
  };

  return {
    text: draft?.text ?? stored,
    error: draft?.problem && problemText.cause(draft.problem),
    type,
    discard,
    settle: () => {
      if (!draft?.problem) keep(undefined);
    },
  };
}
