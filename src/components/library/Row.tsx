import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { libraryText } from '../../i18n/library';

interface RowProps {
  title: string;
  detail: string;
  current: boolean;
  onOpen: () => void;
  /** Its other actions. */
  children: ReactNode;
}

/** A design or a conversation in a list. */
export function Row({ title, detail, current, onOpen, children }: RowProps): ReactElement {
  return (
    <li
      className={clsx(
        'flex h-13 items-center rounded-lg pr-1.5 [content-visibility:auto]',
        current ? 'bg-accent-soft' : 'hover:bg-canvas',
      )}
    >
      <button
        type="button"
        className="h-full min-w-0 flex-1 rounded-lg px-2.5 text-left -outline-offset-2"
        onClick={onOpen}
      >
        <span className="flex items-baseline gap-2">
          <span className="truncate font-medium">{title}</span>
          {current && (
            <span className="text-2xs font-medium text-accent">{libraryText.current}</span>
          )}
        </span>
        <span className="block truncate text-xs text-muted">{detail}</span>
      </button>
      {children}
    </li>
  );
}
