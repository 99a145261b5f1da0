import { useMemo } from 'react';
import { replayStops } from '../../engine/log/replayStops';
import { useConversation } from '../../store/conversation';

/** The stops of a replay, and the places among them of the one on the screen and of the last. */
export function useReplayPosition(): { stops: number[]; step: number; last: number } {
  const log = useConversation((state) => state.log);
  const length = useConversation((state) => state.length);
  const total = useConversation((state) => state.log.events.length);
  const stops = useMemo(() => replayStops(log.events.slice(0, total)), [log, total]);
  return { stops, step: stops.findLastIndex((stop) => stop <= length), last: stops.length - 1 };
}
