import { Check, Copy } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { commonText } from '../../i18n/common';
import { announce } from '../../store/announcements';
import { Button } from './Button';

type CopyButtonProps = Omit<ComponentProps<typeof Button>, 'children'> & {
  label: string;
  /** Absent while it is being made. */
  text: string | undefined;
};

type Outcome = 'copied' | 'notCopied';

async function writeToClipboard(text: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'notCopied';
  }
}

export function CopyButton({ label, text, ...rest }: CopyButtonProps): ReactElement {
  const [last, setLast] = useState<{ text: string; outcome: Outcome }>();
  const outcome = last?.text === text ? last?.outcome : undefined;

  const copy = async (value: string): Promise<void> => {
    const result = await writeToClipboard(value);
    setLast({ text: value, outcome: result });
    announce(commonText[result]);
  };

  return (
    <Button
      icon={outcome === 'copied' ? Check : Copy}
      onClick={() => text !== undefined && void copy(text)}
      {...rest}
    >
      {outcome ? commonText[outcome] : label}
    </Button>
  );
}
