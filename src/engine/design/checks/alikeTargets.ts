import { append } from '../../grouping';
import type { Path } from '../../input/problem';
import { handoffsFrom } from '../graph';
import { purposeOf } from '../handoffTools';
import type { Design, Handoff } from '../schema';
import type { Finding } from './finding';
import { pathOf } from './places';

// Chinese is compared character by character, as it has no spaces.
const WORD = /\p{Script=Han}|[^\P{L}\p{Script=Han}]+|\p{N}+/gu;
const FILLER = new Set(
  'a an the and or of for to with about any all this that is are it agent handle handles 的 和'.split(
    ' ',
  ),
);

/** The same for texts that differ only in order, case, punctuation, plurals and filler. */
function gistOf(text: string): string {
  const words = (text.toLowerCase().match(WORD) ?? []).filter((word) => !FILLER.has(word));
  const stems = words.map((word) => word.replace(/(?<=..)s$/, ''));
  return [...new Set(stems)].sort().join(' ');
}

/** Each agent's choice of targets. With "all", one list stands for everybody's. */
function choices(design: Design): Handoff[][] {
  if (design.handoffs !== 'all') return design.agents.map(({ id }) => handoffsFrom(design, id));
  if (design.agents.length < 3) return [];
  return [design.agents.map(({ id }) => ({ from: design.entry, to: id }))];
}

export function* alikeTargets(design: Design): Generator<Finding> {
  const gists = new Map<string, string>();
  const reported = new Set<string>();

  const gistFor = (edge: Handoff): string => {
    const text = edge.toolDescription ?? purposeOf(design, edge);
    const gist = gists.get(text) ?? gistOf(text);
    gists.set(text, gist);
    return gist;
  };
  const placeOf = (edge: Handoff): Path => {
    if (edge.toolDescription !== undefined) return [...pathOf(design, edge), 'toolDescription'];
    if (edge.when) return [...pathOf(design, edge), 'when'];
    return [...pathOf(design, edge.to), 'description'];
  };

  for (const siblings of choices(design)) {
    const byGist = new Map<string, Handoff[]>();
    for (const edge of siblings) append(byGist, gistFor(edge), edge);
    for (const [gist, alike] of byGist) {
      const targets = [...new Set(alike.map(({ to }) => to))];
      const key = JSON.stringify(targets.toSorted());
      const last = alike.at(-1);
      if (!last || targets.length < 2 || reported.has(key)) continue;
      reported.add(key);
      yield { code: 'alikeTargets', targets, undescribed: gist === '', path: placeOf(last) };
    }
  }
}
