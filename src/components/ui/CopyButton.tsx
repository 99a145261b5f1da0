import { Check, Copy } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { commonText } from '../../i18n/common';
import { Button } from './Button';

type CopyButtonProps = Omit<ComponentProps<typeof Button>, 'children'> & {
  label: string;
  /** Absent while it is being made. */
  text: string | undefined;
};

export function CopyButton({ label, text, ...rest }: CopyButtonProps): ReactElement {
  const [last, setLast] = useState<{ text: string; outcome: 'copied' | 'notCopied' }>();
  const outcome = last?.text === text ? last?.outcome : undefined;

  const copy = async (value: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      setLast({ text: value, outcome: 'copied' });
    } catch {
      setLast({ text: value, outcome: 'notCopied' });
    }
  };

  return (
    <Button
      icon={outcome === 'copied' ? Check : Copy}
      aria-live="polite"
      onClick={() => text !== undefined && void copy(text)}
      {...rest}
    >
      {outcome ? commonText[outcome] : label}
    </Button>
  );
}
