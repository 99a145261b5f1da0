import { create } from 'zustand';
import { edgeKey } from '../engine/design/graph';
import { useDesign } from './design';
import type { Store } from './store';

/** An agent, or the way from one holder to another. */
export type Breakpoint = { agent: string } | { from: string; to: string };

/** They belong to this tab and this design, and are never saved or shared. */
const useBreakpoints: Store<ReadonlySet<string>> = create((): ReadonlySet<string> => new Set());

useDesign.subscribe((now, before) => {
  if (now.opened !== before.opened) useBreakpoints.setState(new Set(), true);
});

function keyOf(point: Breakpoint): string {
  return 'agent' in point ? `agent ${point.agent}` : edgeKey(point.from, point.to);
}

export function hasBreakpoint(point: Breakpoint): boolean {
  return useBreakpoints.getState().has(keyOf(point));
}

export function useBreakpoint(point: Breakpoint): boolean {
  return useBreakpoints((keys) => keys.size > 0 && keys.has(keyOf(point)));
}

export function toggleBreakpoint(point: Breakpoint): void {
  const keys = new Set(useBreakpoints.getState());
  if (!keys.delete(keyOf(point))) keys.add(keyOf(point));
  useBreakpoints.setState(keys, true);
}
