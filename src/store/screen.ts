import { create } from 'zustand';
import type { Store } from './store';

/** Tailwind's `md`. Below it the parts of the screen stand above each other. */
const wide = matchMedia('(min-width: 48rem)');

export const useIsWide: Store<boolean> = create(() => wide.matches);

wide.addEventListener('change', () => useIsWide.setState(wide.matches));
