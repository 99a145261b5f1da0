import { handoffsFrom } from '../design/graph';
import type { NewEvent } from '../log/events';
import { variablesOf } from '../log/state';
import { approveChange } from './approval';
import type { Scope } from './scope';
import { prepareContext } from './summary';
import { unmet } from './variables';

/**
 * The handoff to the fallback, if it may take over from this holder (R8, R14). It needs no edge,
 * but an edge that does lead there keeps its guards and its context rule: else a garbled name would get round them.
 */
export async function fallbackFrom(
  scope: Scope,
  from: string,
  call?: string,
): Promise<NewEvent<'handoff'> | 'denied' | undefined> {
  const { design } = scope.run;
  const to = design.fallback;
  if (to === undefined || to === from) return undefined;
  const edge = handoffsFrom(design, from).find((handoff) => handoff.to === to) ?? { from, to };
  if (unmet(edge, variablesOf(design, scope.thread)).length > 0) return undefined;
  const approved = await approveChange(scope, edge);
  if (approved === false) return 'denied';
  const context = await prepareContext(scope, from, to, edge.context);
  return { type: 'handoff', from, to, via: 'fallback', call, approved, ...context };
}
