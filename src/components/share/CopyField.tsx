import { Check, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { shareText } from '../../i18n/share';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';

interface CopyFieldProps {
  label: string;
  hint: string;
  /** Absent while it is being made, when there is nothing that could be copied by mistake. */
  text: string | undefined;
}

export function CopyField({ label, hint, text }: CopyFieldProps): ReactElement {
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const copied = last && last.text === text ? last.copied : undefined;

  const copy = async (value: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      setLast({ text: value, copied: true });
    } catch {
      setLast({ text: value, copied: false });
    }
  };

  return (
    <Field label={label} hint={hint} error={copied === false ? shareText.copyByHand : undefined}>
      {(control) => (
        <div className="flex items-center gap-2">
          {text === undefined ? (
            <p className="control text-muted">{shareText.packing}</p>
          ) : (
            <input {...control} readOnly value={text} onFocus={({ target }) => target.select()} />
          )}
          <Button
            variant="primary"
            icon={copied ? Check : Copy}
            className="w-24"
            aria-live="polite"
            onClick={() => text !== undefined && void copy(text)}
          >
            {copied ? shareText.copied : shareText.copy}
          </Button>
        </div>
      )}
    </Field>
  );
}
