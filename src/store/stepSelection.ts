import { PERSON, type Step } from '../engine/debug/steps';
import type { Log } from '../engine/log/events';
import { useConversation } from './conversation';
import { useDebugger } from './debugger';
import { useIsWide } from './screen';
import { select, showPanel, spotlight } from './view';

/** Selects a step in the timeline, in the chat and on the canvas. */
export function selectStep(step: Step): void {
  const { log } = useConversation.getState();
  const { key, index, lane } = step;
  const { thread } = log.events[index] ?? {};
  const to = step.kind === 'call' ? lastEventOfCall(log, index, thread) : index;
  const call = step.kind === 'tool' ? step.call.id : undefined;
  useDebugger.setState({ selected: { key, from: index, to, thread, call } });

  const holders = lane === PERSON ? [] : [lane];
  select({ holders });
  if (holders.length > 0) spotlight(holders);
  if (useIsWide.getState()) showPanel('chat');
}

/** A call's rows run on through the tools and the handoff that it asked for. */
function lastEventOfCall({ events }: Log, index: number, thread: string | undefined): number {
  const next = events.findIndex((event, place) => {
    if (place <= index || event.thread !== thread) return false;
    if (event.type === 'request')
      return event.purpose.kind === 'reply' || event.purpose.kind === 'selection';
    return ['user', 'end', 'discussion', 'speaker'].includes(event.type);
  });
  return next < 0 ? events.length - 1 : next - 1;
}
