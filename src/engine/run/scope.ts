import type { Agent, Design } from '../design/schema';
import type { Unlogged } from '../log/closeLog';
import type { ApprovalSubject, EndReason, LogEvent, NewEvent } from '../log/events';
import { stamped } from '../log/stamped';
import type { State, Thread } from '../log/state';
import type { Delta, Model, ModelRequest } from '../model/model';
import type { ToolRunners } from '../tools/runners';
import type { Inbox } from './inbox';

/** The outside world of a run. */
export interface World {
  /** Without an agent: the model for a group's default coordinator. */
  modelFor: (agent: Agent | undefined) => Model;
  runners: ToolRunners;
  approve: (subject: ApprovalSubject, signal: AbortSignal) => Promise<boolean>;
  /** A breakpoint. Returns a promise if the run is to wait before this agent's call. */
  pauseBefore?: (
    call: { agent: string; isInsideTool: boolean },
    nextRequest: () => ModelRequest,
    signal: AbortSignal,
  ) => Promise<unknown> | undefined;
  /** Model calls of every kind per message. */
  callCap: number;
  now: () => number;
  sleep: (ms: number) => Promise<void>;
  random: () => number;
  /** Called after the event has been appended to the log. */
  onEvent?: (event: LogEvent) => void;
  onDelta?: (request: number, delta: Delta) => void;
}

/** What all threads of one run share. */
export interface Run {
  world: World;
  design: Design;
  state: State;
  signal: AbortSignal;
  callsLeft: number;
  unlogged: Unlogged;
  /** Settles when the scripts so far have run, in whichever thread. */
  scripts: Promise<unknown>;
  /** Throws once the run has been stopped, which unwinds whatever was still under way. */
  append: (event: LogEvent) => void;
  /** The loop itself, which an agent tool enters again. */
  converse: (scope: Scope) => Promise<EndReason>;
}

/** One thread of a run. */
export interface Scope {
  run: Run;
  id: string | undefined;
  thread: Thread;
  inbox: Inbox;
}

/** What the loop does next. */
export type Next = 'again' | EndReason;

export function record({ run, id }: Pick<Scope, 'run' | 'id'>, event: NewEvent): void {
  run.append(stamped(event, run.world.now(), id));
}

/** The last calls under the device's cap are kept for an answer, and for the checks on it. */
export function hasSpareCall({ design, callsLeft }: Run): boolean {
  const checks = design.guardrails.filter(({ on, kind }) => on === 'output' && kind === 'model');
  return callsLeft >= 2 * (1 + checks.length);
}
