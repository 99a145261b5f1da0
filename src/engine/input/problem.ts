import { closest, distance } from 'fastest-levenshtein';
import type { JsonType } from '../json';

export type Path = readonly (string | number)[];

export type Referent = 'agent' | 'holder' | 'holderName' | 'member' | 'tool';

export type Cause =
  | { code: 'emptyFile' }
  | { code: 'fileTooLarge' }
  | { code: 'syntax'; line: number; column: number; fault: SyntaxFault }
  | { code: 'tooDeep' }
  | { code: 'reservedKey' | 'repeatedKey'; key: string }
  | { code: 'notADesign' }
  | { code: 'tooNew'; version: number }
  | { code: 'missing'; lookalike?: string }
  | { code: 'wrongType'; expected: string; found: JsonType }
  | { code: 'notOneOf'; options: string[]; found: string }
  | { code: 'empty' }
  | { code: 'tooSmall' | 'tooBig'; limit: number }
  | { code: 'tooMany'; limit: number; what?: 'agents' | 'groups' | 'handoffs' }
  | { code: 'badToolName'; name: string }
  | { code: 'invalid' }
  | { code: 'duplicate'; what: 'id' | 'name' | 'tool'; name: string }
  | { code: 'unknown'; what: Referent; name: string; lookalike?: string }
  | { code: 'groupAsSource'; name: string }
  | { code: 'insideItself'; names: string[] }
  | { code: 'nestedTooDeep'; name: string };

export type SyntaxFault = 'value' | 'key' | 'colon' | 'comma' | 'unclosed' | 'string' | 'symbol';

/** Why outside data was refused, and where in it. */
export type Problem = Cause & { path: Path };

export type Read<Value> = { ok: true; value: Value } | { ok: false; problems: Problem[] };

export function refuse(cause: Cause, path: Path = []): Read<never> {
  return { ok: false, problems: [{ ...cause, path }] };
}

/** `agents[2].tools[0]` */
export function formatPath(path: Path): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
    .join('')
    .replace(/^\./, '');
}

const LONGEST_COMPARED = 100;

/** The candidate that `name` is most likely a misspelling of. */
export function lookalikeOf(name: string, candidates: Iterable<string>): string | undefined {
  const fold = (text: string): string => text.slice(0, LONGEST_COMPARED).toLowerCase();
  const byFolded = new Map([...candidates].map((candidate) => [fold(candidate), candidate]));
  if (byFolded.size === 0) return undefined;
  const folded = fold(name);
  const nearest = closest(folded, [...byFolded.keys()]);
  const allowed = Math.max(1, Math.round(folded.length / 3));
  return distance(folded, nearest) <= allowed ? byFolded.get(nearest) : undefined;
}
