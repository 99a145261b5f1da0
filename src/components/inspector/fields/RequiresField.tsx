import type { ReactElement } from 'react';
import { variableNames } from '../../../engine/design/variables';
import { inspectorText } from '../../../i18n/inspector';
import { useDesign } from '../../../store/design';
import { COMMA_LIST } from './notations';
import { orBlank, type Slot } from './slot';
import { TextField } from './TextField';

export function RequiresField({ slot }: { slot: Slot<string[] | undefined> }): ReactElement {
  const design = useDesign((state) => state.design);
  return (
    <TextField
      mono
      slot={orBlank(slot, [])}
      notation={COMMA_LIST}
      label={inspectorText.requires}
      hint={inspectorText.requiresHint}
      suggestions={variableNames(design)}
    />
  );
}
