import { findHolder, holdersOf } from '../../design/graph';
import type { Design } from '../../design/schema';
import { lookalikeOf } from '../../input/problem';
import { memoByIdentity } from '../../memo';
import type { Fault } from './fault';

function fold(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

const indexOf = memoByIdentity((design: Design) => {
  const holders = holdersOf(design);
  const byFolded = new Map<string, Set<string>>();
  for (const { id, name } of holders) {
    for (const key of [fold(id), fold(name)])
      byFolded.set(key, (byFolded.get(key) ?? new Set<string>()).add(id));
  }
  return { byName: new Map(holders.map(({ id, name }) => [name, id])), byFolded };
});

/** The id of the agent or group that someone means by an id or a name, in any case. */
export function holderMeant(design: Design, name: string): string | Fault {
  const { byName, byFolded } = indexOf(design);
  const exact = findHolder(design, name)?.id ?? byName.get(name);
  if (exact !== undefined) return exact;
  const [id, ...others] = byFolded.get(fold(name)) ?? [];
  if (id === undefined)
    return { code: 'unknownAgent', name, lookalike: lookalikeOf(name, byName.keys()) };
  return others.length === 0 ? id : { code: 'ambiguousAgent', name, ids: [id, ...others] };
}
