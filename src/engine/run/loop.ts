import { findAgent, findGroup } from '../design/graph';
import type { Agent } from '../design/schema';
import type { EndReason } from '../log/events';
import { stuckTool } from '../log/progress';
import { floorOf, type Withheld } from '../log/state';
import type { ModelRequest } from '../model/model';
import type { ModelReply } from '../model/reply';
import { checkAnswer } from './answerChecks';
import { answerCalls } from './batch';
import { callModel } from './callModel';
import { moderate } from './discussion';
import { guardrailsOn, screenReply } from './guardrails';
import { drainBackground, joinInbox } from './joining';
import { offerTo } from './offer';
import { requestFor } from './request';
import { CUT_OFF, recordResult } from './results';
import { hasSpareCall, record, type Next, type Scope } from './scope';

/** Asks whoever has the floor, runs its tools, follows its handoff, and repeats. */
export async function converse(scope: Scope): Promise<EndReason> {
  for (;;) {
    await joinInbox(scope);
    const next = await step(scope);
    scope.inbox.release();
    if (next !== 'again' && !(await hasMoreToAnswer(scope, next))) return next;
  }
}

function step(scope: Scope): Next | Promise<Next> {
  const { run, thread } = scope;
  const discussion = thread.discussions.at(-1);
  const speaker = discussion ? discussion.speaker : thread.holder;
  const agent = speaker === undefined ? undefined : findAgent(run.design, speaker);
  if (agent) return speak(scope, agent);

  const group = findGroup(run.design, speaker ?? discussion?.group ?? '');
  if (!group) throw new Error(`Nobody has the id ${speaker}`);
  if (discussion && speaker === undefined) return moderate(scope, group, discussion);
  record(scope, { type: 'discussion', group: group.id });
  return 'again';
}

function mayCall({ run, id }: Scope): boolean {
  return id === undefined ? run.callsLeft > 0 : hasSpareCall(run);
}

async function speak(scope: Scope, agent: Agent): Promise<Next> {
  const { run, thread } = scope;
  const pause = run.world.pauseBefore?.(
    { agent: agent.id, isInsideTool: scope.id !== undefined },
    () => nextRequest(scope, agent),
    run.signal,
  );
  // What the person types at a breakpoint in the main conversation is meant for this very call.
  if (pause) await pause.then(() => joinInbox(scope));
  if (!mayCall(scope)) return 'callCap';

  const limit = limitAtHand(scope);
  const withheld = withheldNow(scope);
  const inDiscussion = thread.discussions.length > 0;

  const reply = await ask(scope, agent, withheld);
  if (reply === 'blocked') return 'blocked';
  if (reply.finish === 'failed') return 'failed';

  if (reply.calls.length === 0) {
    checkAnswer(scope, agent, reply.text);
    if (inDiscussion) return 'again';
    return limit && offerTo(run.design, thread, agent).length > 0 ? limit : 'answered';
  }

  const next = await act(scope, agent, reply, withheld);
  if (next !== 'again') return limit ?? next;
  const tool = stuckTool(floorOf(thread).streaks);
  if (tool)
    record(scope, { type: 'notice', notice: { kind: 'repeatedCall', agent: agent.id, tool } });
  return 'again';
}

/** The limit that allows just one more call, which is then made without tools (R15). */
function limitAtHand({ run, thread }: Scope): 'turnLimit' | 'callCap' | undefined {
  if (floorOf(thread).calls + 1 >= run.design.maxTurns) return 'turnLimit';
  return hasSpareCall(run) ? undefined : 'callCap';
}

function withheldNow(scope: Scope): Withheld | undefined {
  return limitAtHand(scope) ? 'tools' : floorOf(scope.thread).withheld;
}

function nextRequest(scope: Scope, agent: Agent): ModelRequest {
  const purpose = { kind: 'reply', withheld: withheldNow(scope) } as const;
  return requestFor(scope.run.state, { agent: agent.id, purpose, thread: scope.id });
}

async function ask(
  scope: Scope,
  agent: Agent,
  withheld?: Withheld,
): Promise<ModelReply | 'blocked'> {
  const purpose = { kind: 'reply', withheld } as const;
  const guardrails = guardrailsOn(scope, 'output', agent.id);
  if (guardrails.length === 0) return callModel(scope, agent.id, purpose);
  let wasBlocked = false;
  const reply = await callModel(scope, agent.id, purpose, async (unchecked) => {
    const { kept, blocked } = await screenReply(scope, guardrails, agent.id, unchecked);
    wasBlocked = blocked;
    return kept;
  });
  return wasBlocked ? 'blocked' : reply;
}

function act(
  scope: Scope,
  agent: Agent,
  reply: ModelReply,
  withheld?: Withheld,
): Next | Promise<Next> {
  if (reply.finish === 'complete' || withheld === 'tools')
    return answerCalls(scope, agent, reply.calls, withheld);
  for (const call of reply.calls) recordResult(scope, call, CUT_OFF);
  return 'again';
}

/** Nothing that was sent during the last reply is stranded (R16). */
async function hasMoreToAnswer(scope: Scope, why: EndReason): Promise<boolean> {
  if (why === 'failed') {
    await drainBackground(scope);
    return false;
  }
  for (;;) {
    const joined = await joinInbox(scope);
    // A message lifts every limit. A background result lifts none.
    if (joined === 'message' || (joined === 'results' && why === 'answered' && hasTurnsLeft(scope)))
      return true;
    if (scope.thread.background.size === 0 && scope.inbox.arrivals.length === 0) return false;
    await scope.inbox.whenFilled();
  }
}

function hasTurnsLeft({ run, thread }: Scope): boolean {
  return floorOf(thread).calls < run.design.maxTurns;
}
