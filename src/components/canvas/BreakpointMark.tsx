import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { canvasText } from '../../i18n/canvas';

export function BreakpointMark({ className }: { className?: string }): ReactElement {
  return (
    <span
      className={clsx(
        'rounded-full border border-danger-line bg-surface px-2 text-2xs leading-4 font-medium text-danger',
        className,
      )}
    >
      {canvasText.breakpoint}
    </span>
  );
}
