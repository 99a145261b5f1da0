import { findTool } from '../design/graph';
import type { Design } from '../design/schema';
import type { JsonObject } from '../json';
import { stateOf } from '../log/applyEvent';
import type { Log, LogEvent } from '../log/events';
import { designOf } from '../log/state';
import { messagesOf } from '../log/toMessages';
import { lastReplyOf, observe, type Observation } from './observe';
import { rescuesIn } from './rescues';
import { isLive } from './standIns';
import type { Expectation, TestCase } from './testCase';

function opensTurn(event: LogEvent): boolean {
  return event.type === 'user' && !event.steering && event.thread === undefined;
}

/** The index of the user message that opens an event's turn, or -1. */
function turnStart(events: LogEvent[], eventIndex: number): number {
  // These are logged just ahead of the message that they belong to.
  let index = eventIndex;
  while (events[index]?.type === 'design' || events[index]?.type === 'holder') index++;
  const event = events[index];
  const start = events.findLastIndex((each, place) => place <= index && opensTurn(each));
  return event?.type === 'blocked' && event.on === 'input' ? -1 : start;
}

/**
 * An event's turn as a case that expects what happened, or nothing if the turn has no answer. What
 * happened in a rescued turn is the fault's doing, so its case expects only to need no rescue.
 */
export function caseFromConversation(log: Log, eventIndex: number): TestCase | undefined {
  const start = turnStart(log.events, eventIndex);
  if (start < 0) return undefined;
  const later = log.events.slice(start + 1);
  const length = later.findIndex(opensTurn);
  const events = length < 0 ? later : later.slice(0, length);
  const state = stateOf(log, start + 1);
  const design = designOf(state);
  const { holder, changed } = state.main;
  const seen = observe(design, holder, events);
  const expect = rescuesIn(design, events, seen).length > 0 ? {} : expectationOf(seen);
  if (!expect) return undefined;

  // A case has no timing, so steering follows its message at once.
  const steering = events.flatMap((event) =>
    event.type === 'user' ? { role: 'user' as const, content: event.text } : [],
  );
  const toolResults = liveResults(design, events, seen);
  const deny = [...new Set(events.flatMap(deniedIn))];
  return {
    ...(holder !== design.entry && { agent: holder }),
    messages: [...messagesOf(log, start + 1), ...steering],
    ...(Object.keys(changed).length > 0 && { variables: changed }),
    ...(Object.keys(toolResults).length > 0 && { toolResults }),
    ...(deny.length > 0 && { deny }),
    expect,
  };
}

function expectationOf(seen: Observation): Expectation | undefined {
  const last = lastReplyOf(seen);
  if (!last || last.calls.length > 0) return undefined;
  const calls = [...new Set(seen.calls.flatMap(({ isOwn, name }) => (isOwn ? name : [])))];
  return {
    agent: last.agent,
    ...(seen.path.length > 2 && { path: seen.path }),
    ...(calls.length > 0 && { calls }),
  };
}

/** What people and servers answered, to stand in for them. */
function liveResults(design: Design, events: LogEvent[], { calls }: Observation): JsonObject {
  const names = new Map(calls.map(({ id, name }) => [id, name]));
  const answers = events.flatMap((event): [string, string][] => {
    const isAnswer = event.type === 'result' && ['ok', 'error'].includes(event.status);
    if (!isAnswer && event.type !== 'background') return [];
    const tool = findTool(design, names.get(event.call) ?? '');
    return tool && isLive(tool) ? [[tool.name, event.content]] : [];
  });
  return Object.fromEntries(answers);
}

function deniedIn(event: LogEvent): string[] {
  if (event.type !== 'approval' || event.granted) return [];
  return [event.subject.kind === 'tool' ? event.subject.tool : event.subject.to];
}
