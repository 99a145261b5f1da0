import type { ReactElement } from 'react';
import { shareText } from '../../i18n/share';
import { CopyButton } from '../ui/CopyButton';
import { Field } from '../ui/Field';

interface CopyFieldProps {
  label: string;
  hint: string;
  /** Absent while it is being made, when there is nothing that could be copied by mistake. */
  text: string | undefined;
}

export function CopyField({ label, hint, text }: CopyFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div className="flex items-center gap-2">
          {text === undefined ? (
            <p className="control text-muted">{shareText.packing}</p>
          ) : (
            <input {...control} readOnly value={text} onFocus={({ target }) => target.select()} />
          )}
          <CopyButton variant="primary" className="min-w-24" label={shareText.copy} text={text} />
        </div>
      )}
    </Field>
  );
}
