import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';

interface DisclosureProps {
  summary: ReactNode;
  className?: string;
  /** Drawn only while open, so a closed row costs nothing. */
  children: ReactNode;
}

export function Disclosure({ summary, className, children }: DisclosureProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className={clsx('text-xs', className)}>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="group flex min-h-6 w-full items-center gap-2 rounded-md text-left"
      >
        {summary}
        <ChevronRight
          size={14}
          aria-hidden
          className={clsx(
            'ml-auto shrink-0 text-muted transition-transform group-hover:text-ink',
            isOpen && 'rotate-90',
          )}
        />
      </button>
      {isOpen && <div className="flex flex-col gap-2 pt-2 pb-1">{children}</div>}
    </div>
  );
}

export function Detail({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-col gap-1 wrap-anywhere">
      <p className="font-medium text-muted first-letter:uppercase">{title}</p>
      {children}
    </div>
  );
}
