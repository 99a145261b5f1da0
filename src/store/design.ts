import { create } from 'zustand';
import { mergeDesigns } from '../engine/design/merge';
import type { Design } from '../engine/design/schema';
import { firstExample } from '../examples/first';
import type { Store } from './store';
import { select } from './view';

const UNDO_STEPS = 200;
const MERGE_WITHIN_MS = 1500;

/** One edit of this tab's. Both ends are kept, so that it can be reversed among other tabs' edits. */
interface Step {
  from: Design;
  to: Design;
}

interface DesignState {
  design: Design;
  /** Counts the designs shown so far. Use it as a key for what must start afresh with each. */
  opened: number;
  past: Step[];
  future: Step[];
}

export const useDesign: Store<DesignState> = create((): DesignState => ({
  design: firstExample,
  opened: 0,
  past: [],
  future: [],
}));

let lastEdit: { mergeKey: string | undefined; at: number } | undefined;

export function showDesign(design: Design): void {
  lastEdit = undefined;
  select({});
  useDesign.setState(({ opened }) => ({ design, opened: opened + 1, past: [], future: [] }));
}

/** Takes a sound edit as one undo step, or as part of the last if it soon follows with its key. */
export function acceptEdit(edited: Design, mergeKey?: string): void {
  const { design, past } = useDesign.getState();
  const at = Date.now();
  const merges = mergeKey && mergeKey === lastEdit?.mergeKey && at - lastEdit.at < MERGE_WITHIN_MS;
  const extended = merges ? past.at(-1) : undefined;
  const earlier = extended ? past.slice(0, -1) : past.slice(1 - UNDO_STEPS);
  const step = { from: extended?.from ?? design, to: edited };
  // A name that is typed and then typed back leaves nothing to undo.
  const isEmpty = step.from === step.to;
  lastEdit = isEmpty ? undefined : { mergeKey, at };
  useDesign.setState({ design: edited, past: isEmpty ? earlier : [...earlier, step], future: [] });
}

/** Shows the open design with another tab's edits in it. They are not this tab's to undo. */
export function acceptMerged(design: Design): void {
  lastEdit = undefined;
  useDesign.setState({ design });
}

/** Reverses the last step that still makes a difference, now that other tabs have had their say. */
function travel(source: 'past' | 'future', target: 'past' | 'future'): void {
  const { design: current, [source]: available, [target]: taken } = useDesign.getState();
  const steps = [...available];
  lastEdit = undefined;
  for (let step = steps.pop(); step; step = steps.pop()) {
    const design =
      current === step.to ? step.from : mergeDesigns(step.to, current, step.from)?.design;
    if (!design || design === current) continue;
    const reverse = { from: current, to: design };
    return useDesign.setState({ design, [source]: steps, [target]: [...taken, reverse] });
  }
  useDesign.setState({ [source]: [] });
}

export function undo(): void {
  travel('past', 'future');
}

export function redo(): void {
  travel('future', 'past');
}
