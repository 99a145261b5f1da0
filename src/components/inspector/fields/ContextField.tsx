import type { ReactElement } from 'react';
import type { ContextRule } from '../../../engine/design/schema';
import { contextText } from '../../../i18n/inspector';
import { KindChoice, type Starters } from './KindChoice';
import { NUMBER } from './notations';
import { at, narrowed, type Slot } from './slot';
import { TextField } from './TextField';

const STARTERS: Starters<ContextRule> = { full: {}, last: { count: 4 }, text: {}, summary: {} };

export function ContextField({ slot }: { slot: Slot<ContextRule> }): ReactElement {
  const rule = slot.value;
  return (
    <div className="flex items-start gap-2">
      <div className="min-w-0 flex-1">
        <KindChoice
          slot={slot}
          label={contextText.label}
          hint={contextText.hints[rule.kind]}
          kinds={contextText.kinds}
          starters={STARTERS}
        />
      </div>
      {rule.kind === 'last' && (
        <div className="w-24">
          <TextField
            slot={at(narrowed(slot, rule), 'count')}
            notation={NUMBER}
            label={contextText.count}
          />
        </div>
      )}
    </div>
  );
}
