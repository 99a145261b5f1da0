import type { ReactElement } from 'react';
import { faultOfNewKey } from '../../../engine/design/keys';
import type { Problem } from '../../../engine/input/problem';
import type { JsonObject } from '../../../engine/json';
import { TRIMMED } from './notations';
import { partOf, type Slot } from './slot';
import { TextField } from './TextField';

interface KeyFieldProps {
  label: string;
  row: Slot<unknown>;
  name: string;
  /** The object that has the key. */
  within: JsonObject;
  suggestions?: string[];
  onRename: (to: string, mergeKey?: string) => Problem | undefined;
}

/** The key of a variable or of a parameter. */
export function KeyField(props: KeyFieldProps): ReactElement {
  const { label, row, name, within, suggestions, onRename } = props;
  const slot = partOf(row, 'key', name, (to, mergeKey) => {
    if (to === name) return undefined;
    const fault = faultOfNewKey(within, to);
    return fault ? { ...fault, path: row.path } : onRename(to, mergeKey);
  });
  return (
    <TextField bare mono slot={slot} notation={TRIMMED} label={label} suggestions={suggestions} />
  );
}
