import type { ReactElement } from 'react';
import type { Holder } from '../../engine/design/schema';
import { inspectorText } from '../../i18n/inspector';
import { renameHolder } from '../../store/editing';
import { PROSE, TRIMMED } from './fields/notations';
import { at, type Slot } from './fields/slot';
import { TextField } from './fields/TextField';

/** What agents and groups have in common. */
export function HolderFields({ slot }: { slot: Slot<Holder> }): ReactElement {
  const name = { ...at(slot, 'name'), set: (next: string) => renameHolder(slot.value.id, next) };
  return (
    <>
      <TextField slot={name} notation={TRIMMED} label={inspectorText.name} />
      <TextField
        multiline
        slot={at(slot, 'description')}
        notation={PROSE}
        label={inspectorText.description}
        placeholder={inspectorText.descriptionHint}
      />
    </>
  );
}
