import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { commonText } from '../../i18n/common';
import { IconButton } from './Button';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => (opener as HTMLElement | null)?.focus());
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => event.target === event.currentTarget && onClose()}
      className={clsx(
        'm-auto max-h-[calc(100dvh-2rem)] w-[calc(100vw-1.5rem)] rounded-2xl border bg-surface p-5 text-ink shadow-float backdrop:bg-[rgb(10_12_20/0.45)]',
        wide ? 'max-w-3xl' : 'max-w-lg',
      )}
    >
      <h2 id={titleId} className="mb-4 pr-10 text-base font-semibold">
        {title}
      </h2>
      {children}
      {/* Last, so that the first field gets the focus. */}
      <IconButton
        icon={X}
        label={commonText.close}
        onClick={onClose}
        className="absolute top-4 right-4"
      />
    </dialog>
  );
}
