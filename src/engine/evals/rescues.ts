import { findAgent, findTool } from '../design/graph';
import type { Design } from '../design/schema';
import type { LogEvent, ResultStatus } from '../log/events';
import type { Observation, SeenCall } from './observe';
import type { Cause } from './results';
import { NO_STAND_IN } from './standIns';

/** All that Baton did to keep the turn going and production would not (T3). */
export function rescuesIn(design: Design, events: LogEvent[], seen: Observation): Cause[] {
  const calls = new Map(seen.calls.map((call) => [call.id, call]));
  const choices = seen.replies.flatMap((reply) => choiceAmong(reply.calls));
  const causes = [
    ...choices,
    ...events
      .flatMap((event) => rescueBy(design, event, calls) ?? [])
      // Only a result tells of a choice inside an agent tool, or of one that a script took part in.
      .filter(({ kind }) => kind !== 'severalHandoffs' || choices.length === 0),
  ];
  const isExplained = causes.some(({ kind }) => /^(repeatedCall|turnLimit|callCap)$/.test(kind));
  // A group's member that reaches the limit ends only its round, so no `end` event tells of it.
  if (!isExplained && events.some((event) => losesTools(design, event)))
    causes.push({ kind: 'turnLimit' });
  return causes;
}

function choiceAmong(calls: SeenCall[]): Cause[] {
  const tools = calls.flatMap(({ edge, names }) => (edge ? names.slice(0, 1) : []));
  return tools.length > 1 ? [{ kind: 'severalHandoffs', tools }] : [];
}

function losesTools(design: Design, event: LogEvent): boolean {
  if (event.type !== 'request' || event.purpose.kind !== 'reply') return false;
  return (
    event.purpose.withheld === 'tools' && Boolean(findAgent(design, event.agent)?.tools.length)
  );
}

/** The SDKs know only the tools that they offer, so to them these are unknown ones. */
function wasNotOffered(design: Design, call: SeenCall, status: ResultStatus): boolean {
  if (!call.isOwn) return status === 'gated' || call.inDiscussion;
  // A script's own call is also answered so, when the transfer that it returned is gated.
  return status === 'gated' && Boolean(findTool(design, call.name)?.requires?.length);
}

function rescueBy(
  design: Design,
  event: LogEvent,
  calls: Map<string, SeenCall>,
): Cause | undefined {
  switch (event.type) {
    case 'handoff':
      return event.via === 'fallback'
        ? { kind: 'fallback', from: event.from, to: event.to }
        : undefined;
    case 'loop':
      return { kind: 'loop', cycle: event.cycle };
    case 'end':
      return event.why === 'turnLimit' || event.why === 'callCap' ? { kind: event.why } : undefined;
    case 'blocked':
      return event.error ? { kind: 'guardrailFailed', detail: event.error } : undefined;
    case 'background':
      return event.content.endsWith(NO_STAND_IN)
        ? { kind: 'noStandIn', tool: event.tool }
        : undefined;
    case 'result': {
      const call = calls.get(event.call);
      if (!call) return undefined;
      const tool = call.name;
      if (event.content.endsWith(NO_STAND_IN)) return { kind: 'noStandIn', tool };
      if (event.status === 'superseded') return { kind: 'severalHandoffs', tools: [tool] };
      // A case that asks only for the first call cancels its calls before they are looked up.
      const isUnknown = event.status === 'cancelled' && !call.isOwn && !call.edge;
      if (isUnknown || event.status === 'unknown') return { kind: 'unknownTool', tool };
      return wasNotOffered(design, call, event.status) ? { kind: 'notOffered', tool } : undefined;
    }
    case 'notice': {
      const { notice } = event;
      const isRescue =
        notice.kind === 'repeatedCall' ||
        notice.kind === 'selectorFailed' ||
        notice.kind === 'stopScriptFailed';
      return isRescue ? notice : undefined;
    }
    default:
      return undefined;
  }
}
