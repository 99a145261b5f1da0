import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import { libraryText } from '../../i18n/library';
import { bringBack, useDeleted } from '../../store/deleting';
import { useTrust } from '../../store/trust';
import { Button } from '../ui/Button';
import { Section } from './Section';
import type { Library } from './useLibrary';

interface DeletedListProps {
  library: Library;
  /** Takes the focus when the last row has gone. */
  otherFocus: RefObject<HTMLElement | null>;
}

export function DeletedList({ library, otherFocus }: DeletedListProps): ReactElement | null {
  const designId = useTrust((trust) => trust.designId);
  const all = useDeleted();
  const latest = useRef<HTMLButtonElement>(null);
  const seen = useRef(all);
  useEffect(() => {
    // The button that had the focus went with its row.
    if (all !== seen.current) (latest.current ?? otherFocus.current)?.focus();
    seen.current = all;
  }, [all, otherFocus]);

  // A chat has nowhere to come back to while its design is deleted.
  const shown = all.filter(({ of }) => of === undefined || of === designId);
  if (shown.length === 0) return null;
  return (
    <Section title={libraryText.deleted} hint={libraryText.aboutDeleted}>
      <ul className="max-h-36 overflow-y-auto">
        {shown.map((deleted, place) => (
          <li key={deleted.id} className="flex h-9 items-center gap-2 pr-1.5 pl-2.5">
            <span className="truncate">{deleted.title}</span>
            <span className="mr-auto shrink-0 text-xs text-muted">
              {libraryText.kind[deleted.of === undefined ? 'design' : 'chat']}
            </span>
            <Button
              ref={place === 0 ? latest : undefined}
              size="small"
              aria-label={libraryText.bringBackOf(deleted.title)}
              onClick={() => library.act(() => bringBack(deleted))}
            >
              {libraryText.bringBack}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
