import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { commonText } from '../../i18n/common';
import { dismissToast, useToasts, type Toast } from '../../store/toasts';
import { useView } from '../../store/view';
import { Button, IconButton } from '../ui/Button';
import { Callout } from '../ui/Callout';

const FADE_AFTER_MS = 8000;

export function Toasts(): ReactElement {
  const toasts = useToasts();
  // They lie over the canvas. A phone shows none in the other tabs, whose buttons are at the top.
  const hasCanvas = useView((view) => view.tab === 'design');
  return (
    <div
      className={clsx(
        'pointer-events-none fixed top-28 left-0 z-50 flex w-full flex-col items-center gap-2 px-3 md:w-[calc(100%-27.5rem)]',
        !hasCanvas && 'max-md:top-auto max-md:bottom-3',
      )}
    >
      {toasts.map((toast) => (
        <ToastCard key={toast.topic} toast={toast} />
      ))}
    </div>
  );
}

function ToastCard({ toast }: { toast: Toast }): ReactElement {
  const { topic, tone, title, lines, action } = toast;
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (toast.tone === 'error' || toast.stays) return undefined;
    const timer = setInterval(() => {
      if (!card.current?.matches(':hover, :focus-within')) dismissToast(toast.topic);
    }, FADE_AFTER_MS);
    return () => clearInterval(timer);
  }, [toast]);

  const act = (): void => {
    dismissToast(topic);
    action?.run();
  };

  return (
    <Callout
      ref={card}
      tone={tone}
      role={tone === 'error' ? 'alert' : 'status'}
      className="pointer-events-auto relative max-w-lg pr-11 shadow-float"
      actions={
        action && (
          <Button size="small" onClick={act}>
            {action.label}
          </Button>
        )
      }
    >
      <p className="font-semibold">{title}</p>
      {lines?.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <IconButton
        icon={X}
        size="small"
        label={commonText.dismiss}
        className="absolute top-1.5 right-1.5"
        onClick={() => dismissToast(topic)}
      />
    </Callout>
  );
}
