import { stateOf } from './applyEvent';
import type { EndReason, Log, LogEvent } from './events';
import { CANCELLED } from './notes';
import type { State } from './state';

/** What a run has in hand that Stop must not lose. */
export interface Unlogged {
  /** The text so far of each reply that is streaming, by request. */
  texts: Map<number, string>;
  /** The result of each script that has run and waits on its transfer, by call. */
  results: Map<string, string>;
}

/**
 * The events that end a turn wherever it stands and leave a valid history (R17): each open request
 * gets its partial text, and each open call a result.
 */
export function closingEvents(
  state: State,
  why: EndReason,
  at: number,
  unlogged?: Unlogged,
): LogEvent[] {
  const events: LogEvent[] = [...state.openRequests.values()].map(({ request, thread }) => {
    const text = unlogged?.texts.get(request) ?? '';
    return { type: 'reply', at, thread, request, text, calls: [], finish: 'stopped' };
  });
  const innermostFirst = [[undefined, state.main] as const, ...state.threads].toReversed();
  for (const [thread, { batch, background }] of innermostFirst) {
    for (const { id: call } of batch?.calls ?? []) {
      if (batch?.results.has(call)) continue;
      const content = unlogged?.results.get(call);
      const status = content === undefined ? 'cancelled' : 'ok';
      events.push({ type: 'result', at, thread, call, status, content: content ?? CANCELLED });
    }
    for (const [call, tool] of background) {
      events.push({ type: 'background', at, thread, call, tool, ok: false, content: CANCELLED });
    }
    events.push({ type: 'end', at, thread, why });
  }
  return events;
}

/** Ends a turn that a reload or a link cut off. Returns the events that it added. */
export function closeLog(log: Log): LogEvent[] {
  const state = stateOf(log);
  if (!state.main.open) return [];
  const closing = closingEvents(state, 'interrupted', log.events.at(-1)?.at ?? 0);
  for (const event of closing) log.events.push(event);
  return closing;
}
