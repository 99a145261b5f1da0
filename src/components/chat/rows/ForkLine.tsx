import { GitBranch } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EventOf } from '../../../engine/log/events';
import { transcriptText } from '../../../i18n/transcript';
import { setComparing } from '../../../store/debugger';

export function ForkLine({ event }: { event: EventOf<'fork'> }): ReactElement {
  return (
    <p className="flex items-center gap-2 text-xs font-medium text-accent">
      <GitBranch size={14} className="mx-1.25 shrink-0" aria-hidden />
      {transcriptText.forked[event.change]}
      <span className="flex-1 border-t border-dashed border-accent/50" />
      {event.of !== undefined && (
        <button type="button" className="py-1 underline" onClick={() => setComparing(true)}>
          {transcriptText.seeOriginal}
        </button>
      )}
    </p>
  );
}
