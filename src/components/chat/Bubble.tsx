import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

interface BubbleProps {
  text: string;
  label?: ReactNode;
  /** Not part of the history: still queued, or blocked. */
  outside?: boolean;
}

/** The person's own words. */
export function Bubble({ text, label, outside }: BubbleProps): ReactElement {
  return (
    <div
      className={clsx(
        'max-w-[85%] self-end rounded-2xl rounded-br-md border px-3.5 py-2',
        outside ? 'border-dashed border-line-strong' : 'border-transparent bg-accent-soft',
      )}
    >
      {label && (
        <div className="flex items-center gap-2 text-2xs font-medium text-accent">{label}</div>
      )}
      <p className="text-[0.9375rem] leading-6 wrap-anywhere whitespace-pre-wrap">{text}</p>
    </div>
  );
}
