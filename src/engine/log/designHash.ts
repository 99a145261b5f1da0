import type { Design } from '../design/schema';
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

/** Two FNV-1a lanes. `crypto.subtle` is asynchronous, and absent on pages served over plain http. */
function hash(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x85ebca6b);
  }
  return [high, low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}
