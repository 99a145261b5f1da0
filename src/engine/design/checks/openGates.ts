import { valueAt } from '../../json';
import { drawnHandoffs } from '../graph';
import type { Design } from '../schema';
import type { Finding } from './finding';

const MEANS_NO = /^\s*(?:false|no|none|null|0)\s*$/i;

/** Gates that look shut and are not. */
export function* openGates(design: Design): Generator<Finding> {
  yield* textsThatMeanNo(design);
  yield* waysRoundByFallback(design);
}

function* textsThatMeanNo(design: Design): Generator<Finding> {
  const gated = [...drawnHandoffs(design), ...design.tools];
  for (const name of new Set(gated.flatMap(({ requires = [] }) => requires))) {
    const value = valueAt(design.variables, name);
    if (typeof value === 'string' && MEANS_NO.test(value))
      yield { code: 'falseAsText', name, path: ['variables'] };
  }
}

/** The fallback needs no edge, so the guards on its edges hold only for those who have one (R8). */
function* waysRoundByFallback(design: Design): Generator<Finding> {
  const edges = drawnHandoffs(design).filter(({ to }) => to === design.fallback);
  const guarded = edges.find(({ approve, requires }) => approve === true || requires?.length);
  if (!guarded) return;
  const { to } = guarded;
  const covered = new Set([to, ...edges.map(({ from }) => from)]);
  const other = design.agents.find(({ id }) => !covered.has(id));
  if (other) yield { code: 'fallbackUnguarded', from: other.id, to, path: ['fallback'] };
}
