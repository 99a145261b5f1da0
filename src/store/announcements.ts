import { create } from 'zustand';
import type { Store } from './store';

/** A screen reader takes a sentence at once. One that stayed would be read again after a dialog. */
const KEPT_MS = 2000;

/** Sentences for a screen reader alone, oldest first. */
export const useAnnouncements: Store<{ id: number; text: string }[]> = create(
  (): { id: number; text: string }[] => [],
);

let count = 0;

export function announce(text: string): void {
  useAnnouncements.setState((said) => [...said, { id: ++count, text }], true);
  setTimeout(() => useAnnouncements.setState((said) => said.slice(1), true), KEPT_MS);
}
