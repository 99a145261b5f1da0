import { Immer } from 'immer';
import { create } from 'zustand';
import { checkEdit } from '../engine/design/checkEdit';
import type { Design } from '../engine/design/schema';
import type { Problem } from '../engine/input/problem';
import { firstExample } from '../examples/first';
import type { Store } from './store';
import { select } from './view';

const UNDO_STEPS = 200;
const MERGE_WITHIN_MS = 1500;

interface DesignState {
  design: Design;
  /** Counts the designs shown so far. Use it as a key for what must start afresh with each. */
  opened: number;
  past: Design[];
  future: Design[];
}

export const useDesign: Store<DesignState> = create((): DesignState => ({
  design: firstExample,
  opened: 0,
  past: [],
  future: [],
}));

// Freezing a large design costs more than the edit, and the schema validator writes to its input.
const { produce } = new Immer({ autoFreeze: false });

let lastEdit: { mergeKey: string | undefined; at: number } | undefined;

export function showDesign(design: Design): void {
  lastEdit = undefined;
  select({});
  useDesign.setState(({ opened }) => ({ design, opened: opened + 1, past: [], future: [] }));
}

/**
 * Applies an edit as one undo step, or as part of the last if it soon follows with the same
 * `mergeKey`. An edit that would leave a design that cannot be opened again is refused.
 */
export function editDesign(edit: (draft: Design) => void, mergeKey?: string): Problem | undefined {
  const { design, past } = useDesign.getState();
  const edited = produce(design, (draft: Design) => {
    edit(draft);
  });
  if (edited === design) return undefined;
  const problem = checkEdit(design, edited);
  if (problem) return problem;

  const at = Date.now();
  const merges = mergeKey && mergeKey === lastEdit?.mergeKey && at - lastEdit.at < MERGE_WITHIN_MS;
  lastEdit = { mergeKey, at };
  useDesign.setState({
    design: edited,
    past: merges ? past : [...past.slice(1 - UNDO_STEPS), design],
    future: [],
  });
  return undefined;
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const state = useDesign.getState();
  const design = state[from].at(-1);
  if (!design) return;
  lastEdit = undefined;
  useDesign.setState({
    design,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], state.design],
  });
}

export function undo(): void {
  travel('past', 'future');
}

export function redo(): void {
  travel('future', 'past');
}
