import { clsx } from 'clsx';
import { ChevronDown, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { savingText } from '../../i18n/saving';
import { shellText } from '../../i18n/shell';
import { topBarText } from '../../i18n/topBar';
import { useDesign } from '../../store/design';
import { useSaving } from '../../store/saving';
import { onDemand } from '../ui/onDemand';

const LibraryDialog = onDemand(() => import('./LibraryDialog'));

export function DesignMenu(): ReactElement {
  const name = useDesign(({ design }) => design.name);
  const [open, setOpen] = useState(false);
  return (
    <>
      <div className="relative flex h-8 min-w-10 items-center gap-1 rounded-lg px-2 font-medium hover:bg-sunken">
        <span className="truncate">{name || shellText.untitled}</span>
        <ChevronDown size={14} className="shrink-0 text-muted" aria-hidden />
        {/* Laid over the title, so that the button has one name whatever the design is called. */}
        <button
          type="button"
          aria-label={topBarText.designs}
          aria-haspopup="dialog"
          title={topBarText.designsHint}
          className="absolute inset-0 rounded-lg"
          onClick={() => setOpen(true)}
        />
      </div>
      <SavedMark />
      {open && <LibraryDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function SavedMark(): ReactElement {
  const { slow, fault } = useSaving();
  const working = slow ? 'saving' : 'saved';
  return (
    <span
      title={fault && savingText.fault[fault]}
      className={clsx(
        'flex shrink-0 items-center gap-1 pt-0.5 text-xs whitespace-nowrap',
        fault ? 'font-medium text-danger' : 'text-muted max-sm:sr-only',
      )}
    >
      {fault && <TriangleAlert size={14} aria-hidden />}
      <span className="max-sm:sr-only">{savingText.state[fault ? 'failed' : working]}</span>
    </span>
  );
}
