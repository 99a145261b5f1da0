import { firstBlock, guardrailsOn } from './guardrails';
import type { Arrival } from './inbox';
import { record, type Scope } from './scope';

export type Joined = 'nothing' | 'results' | 'message';

/**
 * Moves what waits in the inbox into the history (R16), past the input guardrails (R19).
 * With `opensTurn`, the first message to pass starts a turn. Any other is steering.
 */
export async function joinInbox(scope: Scope, opensTurn = false): Promise<Joined> {
  let joined: Joined = 'nothing';
  for (let next = scope.inbox.arrivals[0]; next; next = scope.inbox.arrivals[0]) {
    if (next.kind === 'lateResult') {
      scope.inbox.remove(next);
      next.join();
      if (joined === 'nothing') joined = 'results';
    } else if (await admit(scope, next, !opensTurn || joined === 'message')) joined = 'message';
  }
  return joined;
}

async function admit(
  scope: Scope,
  message: Arrival & { kind: 'message' },
  steering: boolean,
): Promise<boolean> {
  const { run, thread, inbox } = scope;
  const { text } = message;
  // A message brings its own allowance of calls, which its checks are the first to draw on.
  const checking = { ...scope, run: { ...run, callsLeft: run.world.callCap } };
  const guardrails = guardrailsOn(scope, 'input', thread.holder);
  const block = await firstBlock(checking, guardrails, thread.holder, text);

  // It stays queued during the check, so that it can be withdrawn, and so that Stop gives it back.
  run.signal.throwIfAborted();
  if (!inbox.remove(message)) return false;
  if (block) {
    record(scope, { type: 'blocked', on: 'input', text, ...block });
    return false;
  }
  run.callsLeft = checking.run.callsLeft;
  record(scope, { type: 'user', text, ...(steering && { steering }) });
  return true;
}

/** Waits for the background tools and logs their results. Messages stay queued. */
export async function drainBackground({ thread, inbox }: Scope): Promise<void> {
  while (thread.background.size > 0) {
    const result = inbox.arrivals.find((arrival) => arrival.kind === 'lateResult');
    if (inbox.remove(result)) result?.join();
    else await inbox.nextArrival();
  }
}
