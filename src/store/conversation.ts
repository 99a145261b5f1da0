import { create } from 'zustand';
import type { Log } from '../engine/log/events';
import { advanceTrace, EMPTY_TRACE, type Trace } from '../engine/log/trace';
import { Transcript, type Row } from '../engine/log/transcript';
import type { Store } from './store';

interface Conversation {
  /** Appended to in place. Another conversation is another object. */
  log: Log;
  /** How many of the log's events the views below reflect. Fewer than all during a replay. */
  length: number;
  trace: Trace;
  turns: Row[][];
  running: boolean;
}

let transcript = new Transcript({ designs: {}, events: [] });
let stopRun: (() => void) | undefined;

export const useConversation: Store<Conversation> = create((): Conversation => ({
  log: transcript.log,
  length: 0,
  trace: EMPTY_TRACE,
  turns: [],
  running: false,
}));

/** Whether the views stand before the end of the log. */
export function isReplaying({ log, length }: Conversation): boolean {
  return length < log.events.length;
}

function show(log: Log, length: number): void {
  let { trace } = useConversation.getState();
  if (log !== transcript.log) {
    transcript = new Transcript(log);
    trace = EMPTY_TRACE;
  } else if (length < transcript.length) {
    transcript.backToTurnAt(length);
    trace = log.events.slice(0, transcript.length).reduce(advanceTrace, EMPTY_TRACE);
  }
  for (const event of log.events.slice(transcript.length, length)) {
    transcript.add(event);
    trace = advanceTrace(trace, event);
  }
  useConversation.setState({ log, length: transcript.length, trace, turns: transcript.turns() });
}

/** Makes the chat and the canvas show the conversation as it was after `count` events. */
export function rewindTo(count: number): void {
  show(transcript.log, count);
}

/** Brings the views up to the end of the log. */
export function showLatest(): void {
  rewindTo(transcript.log.events.length);
}

/** Stops any run and shows another conversation. */
export function showConversation(log: Log): void {
  stop();
  show(log, log.events.length);
}

export function newChat(): void {
  showConversation({ designs: {}, events: [] });
}

/** A run says how it can be stopped when it starts, and takes that back when it ends. */
export function setRun(stopper: (() => void) | undefined): void {
  stopRun = stopper;
  useConversation.setState({ running: stopper !== undefined });
}

export function stop(): void {
  stopRun?.();
}
