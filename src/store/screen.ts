import { create } from 'zustand';
import type { Store } from './store';
import type { Panel } from './view';

/** Tailwind's `md`. Below it the parts of the screen stand above each other. */
const wide = matchMedia('(min-width: 48rem)');

export const useIsWide: Store<boolean> = create(() => wide.matches);

wide.addEventListener('change', () => useIsWide.setState(wide.matches));

/** On a phone the canvas is small, so its edit tools show only along with the inspector. */
export function showsEditTools(
  isWide: boolean,
  view: { readOnly: boolean; panel: Panel },
): boolean {
  return !view.readOnly && (isWide || view.panel === 'inspector');
}
