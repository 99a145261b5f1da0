import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { startsWith } from '../../../engine/design/setAt';
import { useInspector } from '../../../store/inspector';
import type { Slot } from './slot';

/** By title, so that a section stays open from one agent to the next. */
const unfolded = new Set<string>();

interface FoldProps {
  title: string;
  /** What is set inside, so that nothing that matters is hidden. */
  summary?: string;
  /** The places inside. A jump to one of them opens the section. */
  covers: Slot<unknown>[];
  children: ReactNode;
}

export function Fold({ title, summary, covers, children }: FoldProps): ReactElement {
  const [open, setOpen] = useState(() => unfolded.has(title));
  const isSought = useInspector(
    ({ sought }) => sought !== undefined && covers.some(({ path }) => startsWith(sought, path)),
  );
  if (isSought && !open) setOpen(true);

  return (
    <details open={open} className="-mx-4 border-t [details+&]:-mt-4">
      <summary
        className="flex h-10 list-none items-center gap-1.5 px-4 -outline-offset-2 hover:bg-sunken"
        onClick={(event) => {
          event.preventDefault();
          unfolded[open ? 'delete' : 'add'](title);
          setOpen(!open);
        }}
      >
        <ChevronRight size={14} aria-hidden className={clsx('shrink-0', open && 'rotate-90')} />
        <span className="shrink-0 text-xs font-semibold">{title}</span>
        {!open && <span className="ml-auto truncate pl-3 text-xs text-muted">{summary}</span>}
      </summary>
      {open && <div className="flex flex-col gap-4 px-4 pt-2 pb-4">{children}</div>}
    </details>
  );
}
