import type { Problem } from '../input/problem';
import { MAX_AGENTS, MAX_HANDOFFS } from '../limits';

const LIMITS = [
  ['agents', MAX_AGENTS],
  ['groups', MAX_AGENTS],
  ['handoffs', MAX_HANDOFFS],
] as const;

/** Only counts, so that an oversized design is refused without being validated. */
export function overLimit(design: Record<string, unknown>): Problem | undefined {
  for (const [what, limit] of LIMITS) {
    const list = design[what];
    if (Array.isArray(list) && list.length > limit)
      return { code: 'tooMany', what, limit, path: [what] };
  }
  return undefined;
}
