import type { Log } from '../engine/log/events';
import type { World } from '../engine/run/scope';
import { hasBreakpoint } from './breakpoints';
import { askPerson } from './prompts';

/** Pauses one run at its breakpoints and, after *Step*, before its next call too. */
export function pausingIn(log: Log): World['pauseBefore'] {
  let isStepping = false;
  return ({ agent, isInsideTool }, nextRequest, signal) => {
    const last = log.events.findLast(
      (event) =>
        event.type === 'handoff' ||
        (event.type === 'user' && !event.steering) ||
        (event.type === 'request' && event.purpose.kind === 'reply'),
    );
    const hasCrossed = last?.type === 'handoff' && hasBreakpoint({ from: last.from, to: last.to });
    if (!isStepping && !hasCrossed && !hasBreakpoint({ agent })) return undefined;
    return askPerson('pause', { agent, isInsideTool, request: nextRequest() }, signal).then(
      (answer) => (isStepping = answer === 'step'),
    );
  };
}
