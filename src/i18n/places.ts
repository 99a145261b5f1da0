import { drawnHandoffs, nameOf } from '../engine/design/graph';
import type { Design } from '../engine/design/schema';
import type { Path } from '../engine/input/problem';
import { formatNumber } from './format';

/** What a language calls the parts of a design that a name alone does not identify. */
export interface Unnamed {
  guardrail: (number: string) => string;
  testCase: (name: string) => string;
  design: string;
}

/** What a place belongs to, in the words of the screen. */
export function ownerOf([list, place]: Path, design: Design, unnamed: Unnamed): string {
  const index = Number(place);
  const number = formatNumber(index + 1);
  const edge = list === 'handoffs' && drawnHandoffs(design)[index];
  if (edge) return trailOf([edge.from, edge.to], design);
  if (list === 'guardrails') return unnamed.guardrail(number);
  if (list === 'cases') return unnamed.testCase(design.cases[index]?.name ?? number);
  const named = (list === 'agents' || list === 'groups' || list === 'tools') && design[list][index];
  return named ? named.name : unnamed.design;
}

/** "Triage → … → Refunds", where a gap in the ids stands for steps that are left out. */
export function trailOf(ids: (string | undefined)[], design: Design): string {
  return ids.map((id) => (id === undefined ? '…' : nameOf(design, id))).join(' → ');
}
