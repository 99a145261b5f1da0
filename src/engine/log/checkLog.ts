import { findGroup, findHolder } from '../design/graph';
import { applyEvent } from './applyEvent';
import type { Log, LogEvent } from './events';
import { designOf, freshState, type State, type Thread } from './state';

/** The index of the first event that no run could have logged at that point, if there is one. */
export function checkLog(log: Log): number | undefined {
  const state = freshState(log.designs);
  for (const [index, event] of log.events.entries()) {
    if (!fits(state, event)) return index;
    applyEvent(state, event);
  }
  return undefined;
}

function fits(state: State, event: LogEvent): boolean {
  const threadId = event.type === 'delegation' ? event.parent : event.thread;
  const thread = threadId === undefined ? state.main : state.threads.get(threadId);
  if (!thread) return false;
  if (event.type === 'design') return Object.hasOwn(state.designs, event.hash) && !thread.batch;
  if (event.type === 'variables') return true;
  return state.hash !== undefined && fitsThread(state, thread, event);
}

function fitsThread(state: State, thread: Thread, event: LogEvent): boolean {
  const { batch, discussions } = thread;
  const exists = (id: string): boolean => findHolder(designOf(state), id) !== undefined;
  switch (event.type) {
    case 'holder':
      return !batch && exists(event.holder);
    case 'user':
      return !batch && exists(thread.holder);
    case 'request':
      return (
        event.request > state.requests &&
        exists(event.agent) &&
        (event.purpose.kind !== 'reply' || (!batch && !findGroup(designOf(state), event.agent)))
      );
    case 'reply': {
      const request = state.openRequests.get(event.request);
      if (!request || request.thread !== event.thread) return false;
      if (request.purpose.kind !== 'reply') return true;
      const fresh = new Set(
        event.calls.map(({ id }) => id).filter((id) => id && !state.callIds.has(id)),
      );
      const mayCall = event.finish !== 'stopped' && event.finish !== 'failed';
      return !batch && event.calls.length === (mayCall ? fresh.size : 0);
    }
    case 'result':
      return (
        batch !== undefined &&
        !batch.results.has(event.call) &&
        batch.calls.some(({ id }) => id === event.call)
      );
    case 'background':
      return !batch && thread.background.has(event.call);
    case 'delegation':
      return event.thread !== undefined && !state.threads.has(event.thread) && exists(event.holder);
    case 'handoff':
      return !batch && discussions.length === 0 && exists(event.to);
    case 'discussion':
      return !batch && findGroup(designOf(state), event.group) !== undefined;
    case 'speaker':
      return !batch && discussions.at(-1)?.group === event.group && exists(event.speaker);
    case 'discussionEnd':
      return !batch && discussions.at(-1)?.group === event.group;
    case 'end': {
      const unfinished = [...state.openRequests.values()].some(
        (open) => open.thread === event.thread,
      );
      return (
        !batch &&
        !unfinished &&
        thread.background.size === 0 &&
        (event.thread !== undefined || state.threads.size === 0)
      );
    }
    default:
      return true;
  }
}
