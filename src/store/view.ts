import { create } from 'zustand';
import type { Store } from './store';

export type Tab = 'design' | 'test' | 'code';
export type Panel = 'chat' | 'inspector' | 'variables' | 'timeline';

export interface Selection {
  /** Ids of agents and groups. */
  holders: string[];
  /** Indexes into the design's handoffs. */
  handoffs: number[];
}

interface View {
  tab: Tab;
  panel: Panel;
  selection: Selection;
  /** Each new value asks the canvas to bring these holders into sight. */
  spotlight?: { holders: string[] };
  /** Set in an embedded view: the design can be looked at and not changed. */
  readOnly: boolean;
}

const NOTHING_SELECTED: Selection = { holders: [], handoffs: [] };

export const useView: Store<View> = create((): View => ({
  tab: 'design',
  panel: 'chat',
  selection: NOTHING_SELECTED,
  readOnly: false,
}));

export function showTab(tab: Tab): void {
  useView.setState({ tab });
}

export function showPanel(panel: Panel): void {
  useView.setState({ panel });
}

export function select(selection: Partial<Selection>): void {
  useView.setState({ selection: { ...NOTHING_SELECTED, ...selection } });
}

/** With nothing selected, the inspector shows the design itself. */
export function inspect(selection: Partial<Selection>): void {
  select(selection);
  showPanel('inspector');
}

export function spotlight(holders: string[]): void {
  useView.setState({ spotlight: { holders } });
}
