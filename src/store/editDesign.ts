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
  const { design } = useDesign.getState();
  const edited = produce(design, (draft: Design) => {
    edit(draft);
  });
  if (edited === design) return undefined;
  const problem = checkEdit(design, edited);
  if (!problem) acceptEdit(edited, mergeKey);
  return problem;
}
