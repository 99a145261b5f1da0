import { findAgent } from '../design/graph';
import { firstTransfer } from '../design/handoffTools';
import type { Design } from '../design/schema';
import type { ModelReply } from '../model/reply';

/** What one reply decides. */
export interface Decision {
  kind: 'handoff' | 'call' | 'answer' | 'failure';
  /** The target's id, the tool's name or the failure's kind. */
  subject: string;
}

export type Tally = (Decision & { count: number })[];

export function decisionOf(
  design: Design,
  agentId: string,
  { calls, failure }: ModelReply,
): Decision {
  if (failure) return { kind: 'failure', subject: failure.kind };
  const agent = findAgent(design, agentId);
  const transfer = agent && firstTransfer(design, agent, calls);
  if (transfer) return { kind: 'handoff', subject: transfer.to };
  return calls[0] ? { kind: 'call', subject: calls[0].name } : { kind: 'answer', subject: '' };
}

/** The commonest first. */
export function addToTally(tally: Tally, decision: Decision): Tally {
  const same = tally.find(
    ({ kind, subject }) => kind === decision.kind && subject === decision.subject,
  );
  const others = tally.filter((entry) => entry !== same);
  return [...others, { ...decision, count: (same?.count ?? 0) + 1 }].toSorted(
    (a, b) => b.count - a.count,
  );
}
