import { create } from 'zustand';
import { useConversation } from './conversation';
import type { Store } from './store';
import { select } from './view';

/** A step of the timeline, with the rows of the chat that belong to it. */
export interface SelectedStep {
  key: string;
  /** Rows that start at these events, in this thread. */
  from: number;
  to: number;
  thread: string | undefined;
  /** Narrows that to one tool call. */
  call?: string;
}

interface Debugger {
  selected?: SelectedStep;
  isComparing: boolean;
}

export const useDebugger: Store<Debugger> = create((): Debugger => ({ isComparing: false }));

useConversation.subscribe((now, before) => {
  if (now.log !== before.log && useDebugger.getState().selected) deselectStep();
});

export function deselectStep(): void {
  useDebugger.setState({ selected: undefined });
  select({});
}

export function setComparing(isComparing: boolean): void {
  useDebugger.setState({ isComparing });
}
