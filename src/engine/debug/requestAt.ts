import type { Design } from '../design/schema';
import { stateOf } from '../log/applyEvent';
import type { EventOf, Log } from '../log/events';
import { without } from '../log/history';
import type { Message, ModelRequest } from '../model/model';
import { requestFor } from '../run/request';

/** The request of the model call logged at `index`, or what it would be under another design. */
export function requestAt(log: Log, index: number, design?: Design): ModelRequest {
  const state = stateOf(log, index);
  const event = log.events[index] as EventOf<'request'>;
  return requestFor(
    design ? { ...state, designs: { other: design }, hash: 'other' } : state,
    event,
  );
}

/** The last call before this one that was made for the same purpose, in the same thread. */
export function previousCall(log: Log, index: number): number | undefined {
  const { thread, purpose } = log.events[index] as EventOf<'request'>;
  const found = log.events.findLastIndex(
    (event, place) =>
      place < index &&
      event.type === 'request' &&
      event.thread === thread &&
      event.purpose.kind === purpose.kind,
  );
  return found < 0 ? undefined : found;
}

export interface RequestChanges {
  instructionsChanged: boolean;
  settingsChanged: boolean;
  toolsAdded: string[];
  toolsRemoved: string[];
  toolsChanged: string[];
  messagesAdded: Message[];
  messagesRemoved: Message[];
}

export function changesBetweenRequests(before: ModelRequest, after: ModelRequest): RequestChanges {
  const toolsOf = ({ tools }: ModelRequest): Map<string, string> =>
    new Map(tools.map((tool) => [tool.name, JSON.stringify(tool)]));
  const settingsOf = ({ settings, output }: ModelRequest): string =>
    JSON.stringify([settings, output]);
  const [had, has] = [toolsOf(before), toolsOf(after)];
  return {
    instructionsChanged: before.instructions !== after.instructions,
    settingsChanged: settingsOf(before) !== settingsOf(after),
    toolsAdded: [...has.keys()].filter((name) => !had.has(name)),
    toolsRemoved: [...had.keys()].filter((name) => !has.has(name)),
    toolsChanged: [...has.keys()].filter(
      (name) => had.has(name) && had.get(name) !== has.get(name),
    ),
    messagesAdded: without(after.messages, before.messages),
    messagesRemoved: without(before.messages, after.messages),
  };
}
