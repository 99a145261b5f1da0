import { findAgent } from '../design/graph';
import { withUniqueIds } from '../log/arguments';
import type { Purpose } from '../log/events';
import type { Delta } from '../model/model';
import type { Failure, ModelReply } from '../model/reply';
import { BATON_VERSION } from '../version';
import { requestFor } from './request';
import { record, type Scope } from './scope';

const RETRIES = 3;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

/** Sees a reply before anyone else does, and returns what may be kept of it. */
export type Review = (reply: ModelReply) => ModelReply | Promise<ModelReply>;

/** Makes one model call of any kind, with retries, and logs it. A reviewed reply is not streamed. */
export async function callModel(
  scope: Scope,
  agent: string,
  purpose: Purpose,
  review?: Review,
): Promise<ModelReply> {
  const { run } = scope;
  const { world, state, signal } = run;
  const partialTexts = run.unlogged.texts;
  const model = world.modelFor(findAgent(run.design, agent));
  const body = requestFor(state, { agent, purpose, thread: scope.id });
  const request = state.requests + 1;
  run.callsLeft--;
  record(scope, {
    type: 'request',
    request,
    agent,
    purpose,
    model: model.identity,
    baton: BATON_VERSION,
  });

  let firstTokenAt: number | undefined;
  const isShown = purpose.kind === 'reply' && !review;
  const onDelta = (delta: Delta): void => {
    firstTokenAt ??= world.now();
    if (!isShown || signal.aborted) return;
    if (delta.kind === 'text')
      partialTexts.set(request, (partialTexts.get(request) ?? '') + delta.text);
    world.onDelta?.(request, delta);
  };

  signal.throwIfAborted();
  let reply = await model.complete(body, { signal, onDelta });
  // Once output has shown, a retry is the person's choice.
  for (let attempt = 1; reply.failure && firstTokenAt === undefined; attempt++) {
    const waitMs = waitBeforeRetry(reply.failure, attempt, world.random());
    if (waitMs === undefined) break;
    record(scope, { type: 'retry', request, attempt, waitMs, detail: reply.failure.detail });
    await world.sleep(waitMs);
    signal.throwIfAborted();
    reply = await model.complete(body, { signal, onDelta });
  }
  signal.throwIfAborted();

  if (purpose.kind === 'reply') reply = failIfEmpty(reply);
  if (review) reply = await review(reply);
  reply = { ...reply, calls: withUniqueIds(reply.calls, state.callIds, request) };
  partialTexts.delete(request);
  record(scope, { type: 'reply', request, ...reply, firstTokenAt });
  return reply;
}

function waitBeforeRetry(failure: Failure, attempt: number, jitter: number): number | undefined {
  if (attempt > RETRIES || (failure.kind !== 'throttled' && failure.kind !== 'server'))
    return undefined;
  const backOff = Math.round(FIRST_WAIT_MS * 2 ** (attempt - 1) * (1 - jitter / 4));
  const waitMs = failure.retryAfterMs ?? backOff;
  return waitMs <= LONGEST_WAIT_MS ? waitMs : undefined;
}

function failIfEmpty(reply: ModelReply): ModelReply {
  if (reply.finish !== 'complete' || reply.text.trim() !== '' || reply.calls.length > 0)
    return reply;
  return { ...reply, finish: 'failed', failure: { kind: 'empty', detail: '' } };
}
