import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Row } from '../../../engine/log/transcript';
import { useDebugger, type SelectedStep } from '../../../store/debugger';

function belongs(row: Row, { from, to, thread, call }: SelectedStep): boolean {
  const calledId = row.kind === 'call' ? row.call.id : undefined;
  // A step inside an agent tool is found under that tool's row.
  if (thread !== undefined && calledId === thread) return true;
  if (call !== undefined) return calledId === call;
  return row.thread === thread && row.index >= from && row.index <= to;
}

/** Marks a row, and brings it into view, while its step is selected in the timeline. */
export function Selectable({ row, children }: { row: Row; children: ReactNode }): ReactElement {
  const selection = useDebugger(({ selected }) =>
    selected && belongs(row, selected) ? selected : undefined,
  );
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (selection) element.current?.scrollIntoView({ block: 'nearest' });
  }, [selection]);
  return (
    <div
      ref={element}
      data-selected={selection && ''}
      className="-mx-4 flex scroll-my-6 flex-col gap-2.5 px-4 empty:hidden data-selected:-my-1.25 data-selected:bg-accent-soft/50 data-selected:py-1.25 data-selected:shadow-[inset_3px_0_var(--color-accent)]"
    >
      {children}
    </div>
  );
}
