import { nameOf } from '../design/graph';
import { replayable } from './arguments';
import type { EventOf, Log, LogEvent } from './events';
import { latestAsk, passOn, viewOf, type Entry } from './history';
import { backgroundNote, transferNote } from './notes';
import { extendStreaks, freshProgress, NO_STREAKS, noteCrossing, noteSuccess } from './progress';
import {
  designOf,
  floorOf,
  freshFloor,
  freshState,
  freshThread,
  threadOf,
  type Discussion,
  type State,
  type Thread,
} from './state';

/** The state after the first `count` events. */
export function stateOf(log: Log, count: number = log.events.length): State {
  const state = freshState(log.designs);
  for (const event of log.events.slice(0, count)) applyEvent(state, event);
  return state;
}

/** Changes the state in place, which keeps a long conversation linear. */
export function applyEvent(state: State, event: LogEvent): void {
  if (event.type === 'delegation') return openThread(state, event);
  const thread = threadOf(state, event.thread);
  switch (event.type) {
    case 'design':
      state.hash = event.hash;
      return;
    case 'holder':
      thread.holder = event.holder;
      thread.discussions = [];
      return;
    case 'user':
      return addUserMessage(thread, event);
    case 'request':
      state.requests = event.request;
      state.openRequests.set(event.request, event);
      thread.open = true;
      return;
    case 'reply':
      return addReply(state, thread, event);
    case 'result':
      return addResult(thread, event);
    case 'background':
      return addLateResult(thread, event);
    case 'variables':
      Object.assign(thread.changed, event.changes);
      return;
    case 'handoff':
      return handOver(state, thread, event);
    case 'loop':
      thread.floor.withheld = 'handoffs';
      return;
    case 'notice':
      if (event.notice.kind === 'repeatedCall') floorOf(thread).withheld = 'tools';
      return;
    case 'discussion':
      thread.discussions.push(freshDiscussion(thread, event.group));
      return;
    case 'speaker':
      return giveFloor(state, thread, event);
    case 'discussionEnd':
      thread.discussions.pop();
      return yieldFloor(thread);
    case 'end':
      thread.open = false;
      if (event.thread !== undefined) state.threads.delete(event.thread);
      return;
    case 'fork':
    case 'blocked':
    case 'retry':
    case 'approval':
      return;
  }
}

function addUserMessage(thread: Thread, { text, steering }: EventOf<'user'>): void {
  thread.entries.push({ role: 'user', content: text, steering });
  thread.unanswered = true;
  thread.open = true;
  if (!steering) {
    thread.progress = freshProgress();
    thread.floor = freshFloor();
    thread.discussions = [];
    return;
  }
  thread.progress.trail = [];
  for (const owner of [thread, ...thread.discussions]) {
    owner.floor = { ...freshFloor(), calledTools: owner.floor.calledTools };
  }
  for (const { history } of thread.discussions) history.push({ speaker: 'user', content: text });
}

function addReply(state: State, thread: Thread, event: EventOf<'reply'>): void {
  const request = state.openRequests.get(event.request);
  state.openRequests.delete(event.request);
  thread.failure = event.failure;
  // A failed reply leaves no other mark, so that a retry makes the very same request.
  if (request?.purpose.kind !== 'reply' || event.finish === 'failed') return;

  const { agent } = request;
  const { text, calls, replay } = event;
  const reply: Entry = { role: 'assistant', content: text, calls: calls.map(replayable), replay };
  if (thread.discussions.length > 0)
    reply.speaker = { id: agent, name: nameOf(designOf(state), agent) };
  if (calls.length > 0) thread.batch = { reply, calls, results: new Map() };
  else if (text.trim() !== '') thread.entries.push(reply);
  if (event.finish === 'stopped') return;

  const floor = floorOf(thread);
  floor.calls++;
  thread.unanswered = false;
  addToDiscussions(thread, agent, event);
  if (calls.length === 0) return yieldFloor(thread);
  floor.calledTools.push(agent);
  for (const { id } of calls) state.callIds.add(id);
}

function addResult(thread: Thread, event: EventOf<'result'>): void {
  const { batch } = thread;
  const call = batch?.calls.find(({ id }) => id === event.call);
  if (!batch || !call) return;
  batch.results.set(call.id, event.content);
  if (event.status === 'ok' || event.status === 'started') noteSuccess(thread.progress, call);
  if (event.status === 'started') thread.background.set(call.id, call.name);
  if (batch.results.size < batch.calls.length) return;

  const resultOf = (id: string): string => batch.results.get(id) ?? '';
  const { speaker } = batch.reply;
  thread.entries.push(batch.reply);
  for (const { id } of batch.calls) {
    thread.entries.push({ role: 'tool', callId: id, content: resultOf(id), speaker });
  }
  const floor = floorOf(thread);
  floor.streaks = extendStreaks(
    floor.streaks,
    batch.calls.map((each) => [each, resultOf(each.id)]),
  );
  thread.batch = undefined;
}

function addLateResult(thread: Thread, { call, tool, content }: EventOf<'background'>): void {
  thread.entries.push({
    role: 'user',
    origin: 'background',
    content: backgroundNote(tool, call, content),
  });
  thread.background.delete(call);
  thread.unanswered = true;
}

function handOver(state: State, thread: Thread, event: EventOf<'handoff'>): void {
  const { from, to, context, input, summary } = event;
  thread.holder = to;
  thread.floor.streaks = NO_STREAKS;
  noteCrossing(thread.progress, event);
  if (!context || context.kind === 'full') return;

  const seen = viewOf(thread.entries, from);
  const transferAt = Math.max(
    seen.findLastIndex(({ role }) => role === 'assistant'),
    0,
  );
  const content = transferNote(nameOf(designOf(state), from), input);
  thread.entries = passOn(context, {
    before: seen.slice(0, transferAt),
    transfer: seen.slice(transferAt),
    note: [{ role: 'user', origin: 'note', content }],
    summary,
  });
}

function openThread(state: State, event: EventOf<'delegation'>): void {
  const parent = threadOf(state, event.parent);
  const before = event.context ? viewOf(parent.entries, event.from) : [];
  const handed = passOn(event.context ?? { kind: 'full' }, {
    before,
    transfer: [],
    note: [],
    summary: event.summary,
  });
  state.threads.set(event.thread ?? '', {
    ...freshThread(),
    holder: event.holder,
    entries: [...handed, { role: 'user', content: event.input }],
    changed: parent.changed,
    open: true,
    depth: parent.depth + 1,
  });
}

function freshDiscussion(thread: Thread, group: string): Discussion {
  const history = latestAsk(thread.entries).map(({ content }) => ({ speaker: 'user', content }));
  return { group, round: 0, stage: 'new', history, replies: [], floor: freshFloor() };
}

function giveFloor(state: State, thread: Thread, { speaker, round, by }: EventOf<'speaker'>): void {
  const discussion = thread.discussions.at(-1);
  if (!discussion) return;
  if (round > discussion.round) discussion.lastMember = speaker;
  discussion.requestsBefore = state.requests;
  discussion.speaker = speaker;
  discussion.round = round;
  discussion.stage = by === 'opening' ? 'opening' : 'rounds';
  discussion.floor = freshFloor();
}

function yieldFloor(thread: Thread): void {
  const discussion = thread.discussions.at(-1);
  if (discussion) discussion.speaker = undefined;
}

function addToDiscussions(
  { discussions }: Thread,
  speaker: string,
  { text: content, calls }: EventOf<'reply'>,
): void {
  if (content.trim() === '' || discussions.at(-1)?.stage === 'opening') return;
  for (const discussion of discussions) {
    // Scripts count turns, so words on the way to a tool are no entry of their own.
    if (calls.length === 0) discussion.history.push({ speaker, content });
    discussion.replies.push(content);
    discussion.lastAgent = speaker;
  }
}
