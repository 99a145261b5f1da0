import type { ReactElement } from 'react';
import { designerText } from '../../i18n/designer';
import { evalsText as text } from '../../i18n/evals';
import { useBench } from '../../store/evals';

export function Progress(): ReactElement | null {
  const task = useBench((bench) => bench.task);
  const progress = useBench((bench) => bench.progress);
  if (!progress) {
    if (task === undefined || task === 'tests') return null;
    return (
      <p role="status" className="animate-pulse text-xs">
        {designerText.asking[task]}
      </p>
    );
  }
  const { done, total, isBackingOff } = progress;
  return (
    <div className="flex flex-col gap-1 text-xs">
      <div className="flex items-center gap-3">
        <div
          role="progressbar"
          aria-label={text.progress}
          aria-valuenow={done}
          aria-valuemax={total}
          className="h-1.5 flex-1 overflow-hidden rounded-full bg-sunken"
        >
          <div className="h-full bg-accent-solid" style={{ width: `${(100 * done) / total}%` }} />
        </div>
        <span className="tabular-nums">{text.done(done, total)}</span>
      </div>
      {isBackingOff && (
        <p role="status" className="text-warn">
          {text.backingOff}
        </p>
      )}
    </div>
  );
}
