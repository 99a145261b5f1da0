import type { Problem } from '../input/problem';
import { readShape } from '../input/readShape';
import { MAX_AGENTS, MAX_HANDOFFS } from '../limits';
import { brokenReferences } from './references';
import { designFile, type Design } from './schema';

/** Why `after` could not be opened again, if so. `before` is known to be sound. */
export function checkEdit(before: Design, after: Design): Problem | undefined {
  if (after.agents.length > MAX_AGENTS)
    return { code: 'tooMany', limit: MAX_AGENTS, path: ['agents'] };
  if (after.handoffs.length > MAX_HANDOFFS) {
    return { code: 'tooMany', limit: MAX_HANDOFFS, path: ['handoffs'] };
  }
  // Only what changed is parsed again, so that a keystroke stays cheap in a large design.
  const shape = readShape(designFile, {
    ...after,
    agents: [...after.agents.slice(0, 1), ...changed(before.agents, after.agents)],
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
