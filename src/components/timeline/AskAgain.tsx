import { useEffect, useState, type ReactElement } from 'react';
import type { Decision } from '../../engine/debug/sampling';
import type { CallStep } from '../../engine/debug/steps';
import { findAgent, nameOf } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import { joined } from '../../i18n/pieces';
import { timelineText as text } from '../../i18n/timeline';
import { useDesign } from '../../store/design';
import { reportCrash } from '../../store/crash';
import { useLanguage } from '../../store/language';
import { askAgain, clearSampling, useSampling } from '../../store/sampling';
import { Button } from '../ui/Button';
import { nameOfModel } from './stepNames';

const TIMES = [3, 5, 10, 20, 50];
const USUAL_TIMES = 10;

/** Samples one routing decision, and says how it splits. */
export function AskAgain({ step }: { step: CallStep }): ReactElement | null {
  const design = useDesign((state) => state.design);
  const sampling = useSampling();
  const [times, setTimes] = useState(sampling?.wanted ?? USUAL_TIMES);
  useEffect(() => {
    const { language } = useLanguage.getState();
    return () => {
      // Another language draws the whole page anew, and this comes back with it.
      if (useLanguage.getState().language === language) clearSampling();
    };
  }, []);
  if (step.request.purpose.kind !== 'reply' || !findAgent(design, step.lane)) return null;

  const done = sampling?.tally.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const split = sampling?.tally
    .map((entry) => text.share(labelOf(design, entry), entry.count))
    .join(', ');
  const remarks = [
    sampling && done < sampling.wanted && text.sampled(done, sampling.wanted),
    sampling && nameOfModel(sampling.model),
  ];
  return (
    <div className="flex w-full flex-wrap items-center gap-1.5">
      {sampling?.isRunning ? (
        <Button size="small" onClick={clearSampling}>
          {text.cancelSampling}
        </Button>
      ) : (
        <Button size="small" onClick={() => void askAgain(step, times).catch(reportCrash)}>
          {text.askAgain(times)}
        </Button>
      )}
      <select
        aria-label={text.times}
        className="control h-7 w-auto! px-1! py-0! text-xs!"
        value={times}
        onChange={({ target }) => setTimes(Number(target.value))}
      >
        {TIMES.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
      <p role="status" className="min-w-0 flex-1 basis-32 wrap-anywhere">
        <span className="font-semibold">{split}</span>{' '}
        <span className="text-muted">{joined(...remarks)}</span>
      </p>
    </div>
  );
}

function labelOf(design: Design, { kind, subject }: Decision): string {
  if (kind === 'handoff') return nameOf(design, subject);
  return kind === 'call' ? subject : text.decision[kind];
}
