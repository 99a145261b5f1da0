import { distance } from 'fastest-levenshtein';
import { memoByIdentity } from '../memo';
import { findHolder, findTool, holdersOf } from './graph';
import { derivedName, TRANSFER_PREFIX } from './handoffTools';
import type { Design } from './schema';
import { transferNames } from './transfers';

type TestCase = Design['cases'][number];

const BUILT_IN_TOOLS = ['handoff', 'select_speaker'];
/** A guess costs one comparison for each candidate. */
const MOST_COMPARED = 200;

/** A name that leads nowhere, with the one that it is plainly a slip for, if there is one. */
export interface Stray {
  name: string;
  meant: string | undefined;
}

export const callNames: (design: Design) => Set<string> = memoByIdentity(
  (design: Design) => new Set([...design.tools.map(({ name }) => name), ...transferNames(design)]),
);

export function isCallable(design: Design, name: string): boolean {
  const isTool = BUILT_IN_TOOLS.includes(name) || findTool(design, name) !== undefined;
  return isTool || callNames(design).has(name);
}

function wordsOf(name: string): string {
  return name.toLowerCase().replace(TRANSFER_PREFIX, '');
}

function stemOf(name: string): string {
  return wordsOf(name).replace(/[\s_-]/g, '');
}

/** What tells siblings apart, and so is no slip: `get` and `set`, `tier_1` and `tier_2`, `agent_a` and `agent_b`. */
function marksOf(name: string): string | undefined {
  return wordsOf(name)
    .match(/^.|\d+|(?<![a-z])[a-z](?![a-z])/g)
    ?.join();
}

const indexOf = memoByIdentity((design: Design) => {
  const holders = holdersOf(design);
  // A case may forbid a transfer that no edge makes today.
  const conceivable = holders.map(({ id }) => derivedName(design, id));
  const calls = [...callNames(design), ...conceivable];
  const byStem = new Map([
    ...holders.flatMap(({ id, name }) =>
      [id, name].map((each) => [stemOf(each), derivedName(design, id)] as const),
    ),
    ...calls.toReversed().map((call) => [stemOf(call), call] as const),
  ]);
  return {
    calls: new Set(calls),
    holderNames: new Set(holders.map(({ name }) => name)),
    byStem,
    compared: calls
      .slice(0, MOST_COMPARED)
      .map((call) => ({ call, stem: stemOf(call), marks: marksOf(call) })),
  };
});

function strayAs(design: Design, name: string): Stray {
  const { byStem, compared } = indexOf(design);
  const [stem, marks] = [stemOf(name), marksOf(name)];
  // None wrong in a very short name, one from four letters, and two from eight.
  const allowed = Math.min(Math.floor(stem.length / 4), 2);
  const near = compared.find(
    (other) => other.marks === marks && distance(other.stem, stem) <= allowed,
  );
  // Nothing is left of a transfer's name when its target has no Latin letter or digit.
  return { name, meant: stem ? (byStem.get(stem) ?? near?.call) : undefined };
}

/** What a case forbids, denies or stands in for, though nothing has that name. It then has no effect. */
export function straysIn(design: Design, { expect, deny = [], toolResults }: TestCase): Stray[] {
  const isKnown = (name: string): boolean =>
    isCallable(design, name) || indexOf(design).calls.has(name);
  const isHolder = (name: string): boolean =>
    findHolder(design, name) !== undefined || indexOf(design).holderNames.has(name);
  const names = [
    ...(expect.neverCalls ?? []),
    ...deny.filter((name) => !isHolder(name)),
    ...Object.keys(toolResults ?? {}),
  ];
  return [...new Set(names)].flatMap((name) => (isKnown(name) ? [] : strayAs(design, name)));
}
