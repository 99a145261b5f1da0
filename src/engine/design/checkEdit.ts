import type { Problem } from '../input/problem';
import { readShape } from '../input/readShape';
import { overLimit } from './overLimit';
import { brokenReferences } from './references';
import { designFile, type Design } from './schema';

/** Why `after` could not be opened again, if so. `before` is known to be sound. */
export function checkEdit(before: Design, after: Design): Problem | undefined {
  const excess = overLimit(after);
  if (excess) return excess;
  // Only what changed is parsed again, so that a keystroke stays cheap in a large design.
  const agents = changed(before.agents, after.agents);
  const shape = readShape(designFile, {
    ...after,
    agents: agents.length > 0 ? agents : after.agents.slice(0, 1),
    handoffs: changed(before.handoffs, after.handoffs),
    tools: changed(before.tools, after.tools),
    cases: changed(before.cases, after.cases),
  });
  if (!shape.ok) return shape.problems[0];
  const [problem] = brokenReferences(after);
  return problem;
}

function changed<Item>(before: Item[] | 'all', after: Item[] | 'all'): Item[] {
  if (before === after || after === 'all') return [];
  const known = new Set(before === 'all' ? [] : before);
  return after.filter((item) => !known.has(item));
}
