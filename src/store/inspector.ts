import { create } from 'zustand';
import { setAt } from '../engine/design/setAt';
import type { Path, Problem } from '../engine/input/problem';
import { useDesign } from './design';
import { editDesign } from './editDesign';
import { placeAfter } from './selection';
import type { Store } from './store';
import { inspect, showPanel, spotlight, useView } from './view';

interface InspectorState {
  /** The index of a tool that is open on top of the selection. */
  tool?: number;
  /** The agent or group that was selected before, for a way back. */
  left?: string;
  /** A field that is waiting to be brought into sight and focused. */
  sought?: Path;
}

export const useInspector: Store<InspectorState> = create((): InspectorState => ({}));

useView.subscribe(({ selection }, before) => {
  if (selection === before.selection) return;
  const left = before.selection.holders[0] ?? useInspector.getState().left;
  useInspector.setState({ tool: undefined, left });
});

useDesign.subscribe(({ design }, { design: before }) => {
  const { tool } = useInspector.getState();
  if (tool !== undefined) openTool(placeAfter(before.tools, design.tools, tool));
});

export function openTool(tool: number | undefined): void {
  useInspector.setState({ tool });
}

export function openHolder(id: string): void {
  inspect({ holders: [id] });
  spotlight([id]);
}

export function seekField(sought: Path | undefined): void {
  useInspector.setState({ sought });
}

export function focusInspector(): void {
  showPanel('inspector');
  seekField([]);
}

/** Opens the page that holds a place in the design, and goes to its field. */
export function jumpTo(path: Path): void {
  const { design } = useDesign.getState();
  const [list, index] = path;
  const holder = (list === 'agents' || list === 'groups') && design[list][Number(index)];
  const edge = list === 'handoffs' && design.handoffs !== 'all' && design.handoffs[Number(index)];
  if (holder) {
    openHolder(holder.id);
  } else if (edge) {
    inspect({ handoffs: [Number(index)] });
    spotlight([edge.from, edge.to]);
  } else if (list === 'tools') {
    showPanel('inspector');
    openTool(Number(index));
  } else {
    inspect({});
  }
  seekField(path);
}

export function setField(path: Path, value: unknown, mergeKey?: string): Problem | undefined {
  return editDesign((draft) => setAt(draft, path, value), mergeKey);
}
