import { create } from 'zustand';
import type { Delta } from '../engine/model/model';
import type { Store } from './store';

/** Drawing streamed text at this pace looks smooth, and costs half of drawing it every frame. */
const COMMIT_EVERY_MS = 50;

type Streams = Record<number, Partial<Record<Delta['kind'], string>>>;

/** What has arrived of each reply that is still streaming, by request. */
export const useStreams: Store<Streams> = create((): Streams => ({}));

let arrived: Streams = {};
let isDue = false;

function commit(): void {
  useStreams.setState({ ...arrived }, true);
}

/** Waits for a frame too, so that a busy or hidden page parses no text that it would not show. */
function commitSoon(): void {
  if (isDue) return;
  isDue = true;
  const inFrame = (): void => {
    isDue = false;
    commit();
  };
  setTimeout(() => requestAnimationFrame(inFrame), COMMIT_EVERY_MS);
}

export function addDelta(request: number, { kind, text }: Delta): void {
  const before = arrived[request];
  arrived[request] = { ...before, [kind]: (before?.[kind] ?? '') + text };
  if (before) commitSoon();
  else commit();
}

export function clearStreams(): void {
  arrived = {};
  commit();
}
