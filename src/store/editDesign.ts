import { Immer } from 'immer';
import { checkEdit } from '../engine/design/checkEdit';
import type { Design } from '../engine/design/schema';
import type { Problem } from '../engine/input/problem';
import { acceptEdit, useDesign } from './design';

// Freezing a large design costs more than the edit, and the schema validator writes to its input.
const { produce } = new Immer({ autoFreeze: false });

/**
 * Applies an edit as one undo step, or as part of the last if it soon follows with the same
 * `mergeKey`. An edit that would leave a design that cannot be opened again is refused.
 */
export function editDesign(edit: (draft: Design) => void, mergeKey?: string): Problem | undefined {
  return takeEdit(editedFrom(useDesign.getState().design, edit), mergeKey);
}

let renaming: { key: string; name: string; from: Design; to: Design } | undefined;

/**
 * Each keystroke renames afresh from the design before the first. Otherwise typing `search_docs`
 * would pass through `search`, and carry off whatever refers to that.
 */
export function editName(
  key: string,
  name: string,
  rename: (draft: Design, before: Design) => void,
): Problem | undefined {
  const { design } = useDesign.getState();
  const last = renaming?.key === key && renaming.to === design ? renaming : undefined;
  if (last?.name === name) return undefined;
  const from = last?.from ?? design;
  const to = editedFrom(from, (draft) => rename(draft, from));
  const problem = takeEdit(to, key);
  if (!problem) renaming = { key, name, from, to };
  return problem;
}

function editedFrom(design: Design, edit: (draft: Design) => void): Design {
  return produce(design, (draft: Design) => {
    edit(draft);
  });
}

function takeEdit(edited: Design, mergeKey: string | undefined): Problem | undefined {
  const { design } = useDesign.getState();
  if (edited === design) return undefined;
  const problem = checkEdit(design, edited);
  if (!problem) acceptEdit(edited, mergeKey);
  return problem;
}
