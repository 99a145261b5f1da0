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
}

export function observe(design: Design, start: string, events: LogEvent[]): Observation {
  const seen: Observation = { path: [start], replies: [], calls: [] };
  const requests = new Map<number, EventOf<'request'>>();
  let groups: string[] = [];
  for (const event of events) {
    if (event.type === 'request') requests.set(event.request, event);
    const request = event.type === 'reply' ? requests.get(event.request) : undefined;
    if (event.type === 'reply' && request?.purpose.kind === 'reply' && isWhole(event)) {
      const { agent } = request;
      const calls = event.calls.map((call) => seenCall(design, agent, call));
      seen.calls.push(...calls);
      if (event.thread === undefined) seen.replies.push({ agent, text: event.text, calls, groups });
    }
    if (event.thread !== undefined) continue;
    if (event.type === 'handoff') seen.path.push(event.to);
    if (event.type === 'discussion') groups = [...groups, event.group];
    if (event.type === 'discussionEnd') groups = groups.slice(0, -1);
  }
  return seen;
}

function isWhole({ finish }: EventOf<'reply'>): boolean {
  return finish !== 'stopped' && finish !== 'failed';
}

function seenCall(design: Design, agent: string, call: ToolCall): SeenCall {
  const isOwn = findAgent(design, agent)?.tools.includes(call.name) ?? false;
  const edge = isOwn ? undefined : edgeCalled(design, agent, call);
  const names = new Set([(edge && transferName(design, edge)) ?? call.name, call.name]);
  return { ...call, names: [...names], edge, isOwn };
}
