import type { Design } from '../design/schema';
import { hash } from '../hash';
import { memoByIdentity } from '../memo';

/** Names a design in a log. Moving a node or editing a case changes no request, so neither counts. */
export const designHash: (design: Design) => string = memoByIdentity((design) => {
  const unplaced = <Item>(item: Item): Item => ({ ...item, position: undefined });
  const { agents, groups } = design;
  return hash(
    JSON.stringify({
      ...design,
      agents: agents.map(unplaced),
      groups: groups.map(unplaced),
      cases: [],
    }),
  );
});
