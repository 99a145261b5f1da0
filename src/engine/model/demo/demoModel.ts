import type { Model } from '../model';
import { think } from './think';

const PAUSE_MS = 20;
/** A reply starts after this many pauses, so that the eye can follow a handoff. */
const PAUSES_TO_START = 15;
const MOST_PIECES = 30;

/** A simulated model that works on any design. `pauseMs` is the time between streamed pieces. */
export function demoModel({ pauseMs = PAUSE_MS }: { pauseMs?: number } = {}): Model {
  return {
    identity: { connection: 'Offline demo', model: 'demo', api: 'demo' },
    async complete(request, { signal, onDelta }) {
      const thought = think(request);
      let text = '';
      await pause(pauseMs * PAUSES_TO_START, signal);
      for (const piece of piecesOf(thought.text)) {
        if (signal.aborted) break;
        text += piece;
        onDelta({ kind: 'text', text: piece });
        await pause(pauseMs, signal);
      }
      if (signal.aborted) return { text, calls: [], finish: 'stopped' };
      if (thought.reasoning) onDelta({ kind: 'reasoning', text: thought.reasoning });
      return { ...thought, finish: 'complete' };
    },
  };
}

function piecesOf(text: string): string[] {
  const size = Math.max(4, Math.ceil(text.length / MOST_PIECES));
  return text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];
}

async function pause(ms: number, signal: AbortSignal): Promise<void> {
  if (ms === 0 || signal.aborted) return;
  await new Promise<void>((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener('abort', end);
  });
}
