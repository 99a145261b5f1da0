import { create } from 'zustand';
import { messageOf } from '../engine/messageOf';
import { shellText } from '../i18n/shell';
import type { Store } from './store';
import { showToast } from './toasts';

export const useHasLoadFailed: Store<boolean> = create((): boolean => false);

// Each browser has its own words for a file that did not load, but Vite tells of them all.
const loadFailures = new WeakSet<object>();
addEventListener('vite:preloadError', ({ payload }) => loadFailures.add(payload));

/** For a failure that nobody awaits: a part of the app that did not load, or a bug. */
export function reportCrash(error: unknown): void {
  const isLoadFailure = error instanceof Error && loadFailures.has(error);
  if (isLoadFailure) useHasLoadFailed.setState(true);
  showToast({
    topic: 'crash',
    tone: 'error',
    title: isLoadFailure ? shellText.notLoaded : shellText.crashed,
    lines: [isLoadFailure ? shellText.notLoadedHint : messageOf(error)],
    action: { label: shellText.reload, run: () => location.reload() },
  });
}
