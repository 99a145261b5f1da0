import { create } from 'zustand';
import { forkModelAt } from '../engine/debug/forkModel';
import { requestAt } from '../engine/debug/requestAt';
import { addToTally, decisionOf, type Tally } from '../engine/debug/sampling';
import type { CallStep } from '../engine/debug/steps';
import { findAgent, nameOf } from '../engine/design/graph';
import type { ModelIdentity } from '../engine/model/reply';
import { timelineText } from '../i18n/timeline';
import { useConversation } from './conversation';
import { useDebugger } from './debugger';
import { useDesign } from './design';
import { showEdgeMarks } from './edgeMarks';
import { loadModels } from './models';
import type { Store } from './store';

const AT_ONCE = 4;

interface Sampling {
  wanted: number;
  tally: Tally;
  isRunning: boolean;
  model: ModelIdentity;
}

/** The answers to *Ask again* for the selected step. */
export const useSampling: Store<Sampling | undefined> = create(
  (): Sampling | undefined => undefined,
);

let aborter: AbortController | undefined;

export function clearSampling(): void {
  aborter?.abort();
  if (!useSampling.getState()) return;
  useSampling.setState(undefined, true);
  showEdgeMarks([]);
}

useDebugger.subscribe((now, before) => {
  if (now.selected?.key !== before.selected?.key) clearSampling();
});
useConversation.subscribe((now, before) => {
  if (now.running && !before.running) clearSampling();
});

/** Makes a step's request again under the design as it is now. No tool runs, and nothing is logged. */
export async function askAgain({ index, lane }: CallStep, wanted: number): Promise<void> {
  clearSampling();
  const { signal } = (aborter = new AbortController());
  const { design } = useDesign.getState();
  const { log } = useConversation.getState();
  const request = requestAt(log, index, design);
  const model = (await loadModels(forkModelAt(log, index))).modelFor(findAgent(design, lane));
  let tally: Tally = [];
  let left = wanted;

  const show = (isRunning: boolean): void => {
    if (signal.aborted) return;
    useSampling.setState({ wanted, tally, isRunning, model: model.identity }, true);
    showEdgeMarks(
      tally
        .filter(({ kind }) => kind === 'handoff')
        .map(({ subject: to, count }) => ({
          from: lane,
          to,
          tone: 'traffic',
          label: timelineText.share(nameOf(design, to), count),
        })),
    );
  };
  const work = async (): Promise<void> => {
    while (left-- > 0 && !signal.aborted) {
      const reply = await model.complete(request, { signal, onDelta: () => {} });
      tally = addToTally(tally, decisionOf(design, lane, reply));
      // Whatever failed once, a bad key or a rate limit, would only fail again.
      if (reply.failure) left = 0;
      show(true);
    }
  };
  show(true);
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  show(false);
}
