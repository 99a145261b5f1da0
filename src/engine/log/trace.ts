import type { EventOf, LogEvent } from './events';

type Crossing = Pick<EventOf<'handoff'>, 'from' | 'to' | 'via' | 'sign'> & {
  /** Its place in the turn, from 1. */
  number: number;
};

export interface DiscussionTrace {
  group: string;
  round: number;
  /** Who took each round so far. */
  speakers: string[];
  ended: boolean;
}

/** What the canvas shows of a conversation: where it is, and how the latest turn got there. */
export interface Trace {
  /** Absent until the first message, when it is the design's entry. */
  holder?: string;
  /** The holder, or the agent who has the floor in the holder's discussion. */
  active?: string;
  crossings: Crossing[];
  /** Each broken cycle. It starts with the refused transfer, and ends where it started. */
  loops: string[][];
  discussions: DiscussionTrace[];
  /** Who is at work inside each agent tool that is running, by the tool's call id. */
  delegates: Record<string, string>;
}

export const EMPTY_TRACE: Trace = { crossings: [], loops: [], discussions: [], delegates: {} };

/** Returns the same trace when the event changes nothing in it. */
export function advanceTrace(trace: Trace, event: LogEvent): Trace {
  if (event.thread !== undefined) return advanceDelegate(trace, event, event.thread);
  switch (event.type) {
    case 'holder':
      return { ...trace, holder: event.holder, active: event.holder };
    case 'user':
      return event.steering
        ? trace
        : { ...EMPTY_TRACE, holder: trace.holder, active: trace.holder };
    case 'handoff': {
      const { from, to, via, sign } = event;
      const crossing = { from, to, via, sign, number: trace.crossings.length + 1 };
      return { ...trace, holder: to, active: to, crossings: [...trace.crossings, crossing] };
    }
    case 'request': {
      const resumes = event.purpose.kind === 'reply' && event.agent !== trace.active;
      return resumes ? { ...trace, active: event.agent } : trace;
    }
    case 'loop':
      return { ...trace, loops: [...trace.loops, event.cycle] };
    case 'discussion': {
      const others = trace.discussions.filter(({ group }) => group !== event.group);
      const started = { group: event.group, round: 0, speakers: [], ended: false };
      return { ...trace, discussions: [...others, started] };
    }
    case 'speaker':
      return changeDiscussion({ ...trace, active: event.speaker }, event.group, (before) => ({
        round: event.round,
        speakers:
          event.round > before.round ? [...before.speakers, event.speaker] : before.speakers,
      }));
    case 'discussionEnd':
      return changeDiscussion({ ...trace, active: event.group }, event.group, () => ({
        ended: true,
      }));
    case 'end':
      // A failed turn can be retried from where it stands. After any other, the holder is next.
      return {
        ...trace,
        active: event.why === 'failed' ? trace.active : trace.holder,
        delegates: {},
      };
    default:
      return trace;
  }
}

function changeDiscussion(
  trace: Trace,
  group: string,
  change: (before: DiscussionTrace) => Partial<DiscussionTrace>,
): Trace {
  const discussions = trace.discussions.map((discussion) =>
    discussion.group === group ? { ...discussion, ...change(discussion) } : discussion,
  );
  return { ...trace, discussions };
}

function advanceDelegate(trace: Trace, event: LogEvent, thread: string): Trace {
  if (event.type === 'request') {
    return { ...trace, delegates: { ...trace.delegates, [thread]: event.agent } };
  }
  if (event.type !== 'end') return trace;
  const { [thread]: _ended, ...delegates } = trace.delegates;
  return { ...trace, delegates };
}
