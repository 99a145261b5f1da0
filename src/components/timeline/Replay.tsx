import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { replayText } from '../../i18n/replay';
import { rewindTo } from '../../store/conversation';
import { IconButton } from '../ui/Button';
import { useReplayPosition } from './useReplayPosition';

const STEP_MS = 900;

export function Replay({ className }: { className: string }): ReactElement | null {
  const { stops, step, last } = useReplayPosition();
  const [started, setStarted] = useState(false);
  const playing = started && step < last;

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => rewindTo(stops[step + 1] ?? 0), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, stops]);

  if (last < 1) return null;
  const goTo = (wanted: number, play = false): void => {
    setStarted(play);
    rewindTo(stops[wanted] ?? stops[step] ?? 0);
  };
  const progress = replayText.progress(step, last);

  return (
    <div
      role="group"
      aria-label={replayText.replay}
      className={`flex items-center gap-1 ${className}`}
    >
      <IconButton
        icon={playing ? Pause : Play}
        size="small"
        variant="primary"
        label={playing ? replayText.pause : replayText.play}
        onClick={() => goTo(step === last ? 0 : step, !playing)}
      />
      <IconButton
        icon={ChevronLeft}
        size="small"
        label={replayText.back}
        onClick={() => goTo(step - 1)}
      />
      <input
        type="range"
        className="min-w-0 flex-1 accent-accent"
        aria-label={replayText.position}
        aria-valuetext={progress}
        max={last}
        value={step}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <IconButton
        icon={ChevronRight}
        size="small"
        label={replayText.forward}
        onClick={() => goTo(step + 1)}
      />
      <span className="min-w-14 text-xs whitespace-nowrap text-muted tabular-nums">{progress}</span>
    </div>
  );
}
