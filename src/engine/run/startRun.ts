import { findGroup, findHolder, nameOf } from '../design/graph';
import type { Design } from '../design/schema';
import { applyEvent, stateOf } from '../log/applyEvent';
import { closingEvents } from '../log/closeLog';
import { designHash } from '../log/designHash';
import type { EndReason, Log, LogEvent } from '../log/events';
import { designOf } from '../log/state';
import { takeOver, type Carried } from './carried';
import { Inbox, type QueuedMessage } from './inbox';
import { joinInbox } from './joining';
import { converse } from './loop';
import { record, type Run, type Scope, type World } from './scope';

export type RunInput = { carried?: Carried } &
  /** With `keepHolder`, the message stays with the active agent even if `resume` is `entry`. */
  (
    | { kind: 'message'; text: string; design: Design; keepHolder?: boolean }
    /** Goes on with the turn in which the log stands, as if the message had been sent during it. */
    | { kind: 'steering'; text: string; design: Design }
    /** Goes on from where the log stands, by default under the design that it was running. */
    | { kind: 'retry'; design?: Design }
  );

export interface RunHandle {
  /** Queues a message for the next request. Throws once the run has ended. */
  steer(text: string): void;
  /** Whether the message was still queued. */
  withdraw(id: number): boolean;
  /** Messages that have not joined. Once the run has ended, they never will. */
  queued(): QueuedMessage[];
  /** Ends the run before it returns: the log is then complete, and late results are ignored. */
  stop(why?: 'firstCall'): void;
  /** Rejects only on a bug, and leaves a valid log even then. */
  done: Promise<EndReason>;
}

/** Runs one turn, appending its events to the log. */
export function startRun(log: Log, input: RunInput, world: World): RunHandle {
  const state = stateOf(log);
  const aborter = new AbortController();
  const { signal } = aborter;
  const inbox = new Inbox();
  let messageCount = 0;

  const write = (event: LogEvent): void => {
    log.events.push(event);
    applyEvent(state, event);
    world.onEvent?.(event);
  };
  const run: Run = {
    world,
    design: input.design ?? designOf(state),
    state,
    signal,
    callsLeft: world.callCap,
    unlogged: { texts: new Map(), results: new Map() },
    scripts: Promise.resolve(),
    converse,
    append(event) {
      signal.throwIfAborted();
      write(event);
    },
  };
  const scope: Scope = { run, id: undefined, thread: state.main, inbox };

  let settle: (why: EndReason) => void;
  let fail: (bug: unknown) => void;
  const done = new Promise<EndReason>((resolve, reject) => {
    settle = resolve;
    fail = reject;
  });
  const end = (why: EndReason): void => {
    if (signal.aborted) return;
    aborter.abort();
    if (state.hash !== undefined)
      for (const event of closingEvents(state, why, world.now(), run.unlogged)) write(event);
    settle(why);
  };

  const handle: RunHandle = {
    steer(text) {
      if (signal.aborted) throw new Error('The run has ended.');
      inbox.add({ kind: 'message', id: ++messageCount, text });
    },
    withdraw: (id) =>
      inbox.remove(inbox.arrivals.find((each) => each.kind === 'message' && each.id === id)),
    queued: () => inbox.arrivals.filter((each) => each.kind === 'message'),
    stop: (why) => end(why ?? 'stopped'),
    done,
  };

  if (input.kind !== 'retry') handle.steer(input.text);
  // Starts on the next tick, so that the caller has the handle before the first event.
  Promise.resolve()
    .then(() => takeTurn(scope, log, input))
    .then(end, (error: unknown) => {
      if (signal.aborted) return;
      fail(error);
      end('interrupted');
    });
  return handle;
}

async function takeTurn(scope: Scope, log: Log, input: RunInput): Promise<EndReason> {
  const { run, thread } = scope;
  // Before the design changes, which it cannot while calls are open.
  if (input.carried) await takeOver(scope, input.carried);
  if (input.design) adoptDesign(scope, log);
  if (input.kind === 'retry') return converse(scope);

  const { resume, entry } = run.design;
  const opensTurn = input.kind === 'message';
  const returnsToEntry =
    opensTurn && resume === 'entry' && !input.keepHolder && thread.entries.length > 0;
  if (returnsToEntry && thread.holder !== entry) record(scope, { type: 'holder', holder: entry });
  return (await joinInbox(scope, opensTurn)) === 'message' ? converse(scope) : 'blocked';
}

/** Edits apply from here on (R4), and whatever they removed lets go of the conversation. */
function adoptDesign(scope: Scope, log: Log): void {
  const { run, thread } = scope;
  const { design, state } = run;
  const { holder, discussions } = thread;
  const isGone = (id: string): boolean => !findHolder(design, id);
  const removed = holder !== '' && isGone(holder) ? nameOf(designOf(state), holder) : undefined;

  // Assigned even if the hash is known, because a received log can lie about it.
  const hash = designHash(design);
  log.designs[hash] = design;
  if (hash !== state.hash) record(scope, { type: 'design', hash });

  if (isGone(holder)) record(scope, { type: 'holder', holder: design.entry });
  else if (
    discussions.some(({ group, speaker = group }) => !findGroup(design, group) || isGone(speaker))
  ) {
    record(scope, { type: 'holder', holder });
  }
  if (removed !== undefined) {
    record(scope, {
      type: 'notice',
      notice: { kind: 'removed', name: removed, entry: design.entry },
    });
  }
}
