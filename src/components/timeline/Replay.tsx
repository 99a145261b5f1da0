import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { replayStops } from '../../engine/log/replayStops';
import { replayText } from '../../i18n/replay';
import { rewindTo, useConversation } from '../../store/conversation';
import { IconButton } from '../ui/Button';

const STEP_MS = 900;

export function Replay({ className }: { className: string }): ReactElement | null {
  const log = useConversation((state) => state.log);
  const length = useConversation((state) => state.length);
  const total = useConversation((state) => state.log.events.length);
  const stops = useMemo(() => replayStops(log.events.slice(0, total)), [log, total]);
  const [started, setStarted] = useState(false);
  const last = stops.length - 1;
  const step = stops.findLastIndex((stop) => stop <= length);
  const playing = started && step < last;

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => rewindTo(stops[step + 1] ?? 0), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step, stops]);

  if (last < 1) return null;
  const goTo = (wanted: number, play = false): void => {
    setStarted(play);
    rewindTo(stops[wanted] ?? length);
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
