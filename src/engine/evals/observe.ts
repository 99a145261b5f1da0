import { findAgent } from '../design/graph';
import type { Design, Handoff } from '../design/schema';
import type { EventOf, LogEvent } from '../log/events';
import type { ToolCall } from '../model/reply';
import { edgeCalled, transferName } from './callNames';

export interface SeenCall extends ToolCall {
  /** Its name, and before that its edge's name where the two differ. */
  names: string[];
  edge?: Handoff;
  /** Whether it is one of the caller's ordinary tools. */
  isOwn: boolean;
  /** Whether the caller was speaking in a group, where it has no handoffs (G2). */
  inDiscussion: boolean;
}

interface SeenReply {
  agent: string;
  text: string;
  calls: SeenCall[];
  /** The groups in whose discussion it was given. */
  groups: string[];
}

/** What a turn did, in the terms of T2. */
export interface Observation {
  path: string[];
  /** In the main conversation. */
  replies: SeenReply[];
  /** Inside agent tools too. */
  calls: SeenCall[];
  /** Whether a guardrail ended the turn, which then has no last reply. */
  isBlocked: boolean;
}

export function observe(design: Design, start: string, events: LogEvent[]): Observation {
  const seen: Observation = { path: [start], replies: [], calls: [], isBlocked: false };
  const requests = new Map<number, EventOf<'request'>>();
  const groupsByThread = new Map<string | undefined, string[]>();
  for (const event of events) {
    const groups = groupsByThread.get(event.thread) ?? [];
    if (event.type === 'request') requests.set(event.request, event);
    const request = event.type === 'reply' ? requests.get(event.request) : undefined;
    if (event.type === 'reply' && request?.purpose.kind === 'reply' && isWhole(event)) {
      const { agent } = request;
      const calls = event.calls.map((call) => ({
        ...seenCall(design, agent, call),
        inDiscussion: groups.length > 0,
      }));
      seen.calls.push(...calls);
      // A blocked reply is logged after its block, with nothing left in it.
      if (event.thread === undefined && !seen.isBlocked)
        seen.replies.push({ agent, text: event.text, calls, groups });
    }
    if (event.type === 'discussion') groupsByThread.set(event.thread, [...groups, event.group]);
    if (event.type === 'discussionEnd') groupsByThread.set(event.thread, groups.slice(0, -1));
    if (event.thread !== undefined) continue;
    if (event.type === 'handoff') seen.path.push(event.to);
    if (event.type === 'blocked') seen.isBlocked = true;
    // In a chat, the turn may go on after blocked steering.
    if (event.type === 'request' && event.purpose.kind === 'reply') seen.isBlocked = false;
  }
  return seen;
}

/** The reply that the user is left with. */
export function lastReplyOf({ replies, isBlocked }: Observation): SeenReply | undefined {
  return isBlocked ? undefined : replies.at(-1);
}

function isWhole({ finish }: EventOf<'reply'>): boolean {
  return finish !== 'stopped' && finish !== 'failed';
}

function seenCall(design: Design, agent: string, call: ToolCall): Omit<SeenCall, 'inDiscussion'> {
  const isOwn = findAgent(design, agent)?.tools.includes(call.name) ?? false;
  const edge = isOwn ? undefined : edgeCalled(design, agent, call);
  const names = new Set([(edge && transferName(design, edge)) ?? call.name, call.name]);
  return { ...call, names: [...names], edge, isOwn };
}
