import type { Path } from '../../input/problem';
import { memoByIdentity } from '../../memo';
import { drawnHandoffs } from '../graph';
import type { Design, Handoff } from '../schema';

const pathsIn = memoByIdentity((design: Design) => {
  const paths = new Map<string | Handoff, Path>();
  for (const list of ['agents', 'groups'] as const) {
    for (const [index, { id }] of design[list].entries()) paths.set(id, [list, index]);
  }
  for (const [index, edge] of drawnHandoffs(design).entries()) paths.set(edge, ['handoffs', index]);
  return paths;
});

/** Where a holder, given by its id, or a drawn handoff is in the design. */
export function pathOf(design: Design, part: string | Handoff): Path {
  return pathsIn(design).get(part) ?? [];
}
