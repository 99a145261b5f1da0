import type { Design } from '../design/schema';
import type { JsonObject } from '../json';
import type { Failure, ToolCall } from '../model/reply';
import type { EventOf, Log } from './events';
import type { Entry } from './history';
import { freshProgress, NO_STREAKS, type Progress, type Streaks } from './progress';

export type Withheld = 'handoffs' | 'tools';

/** The limits on whoever is speaking. A turn has one, and each round of a discussion its own. */
export interface Floor {
  calls: number;
  withheld?: Withheld;
  streaks: Streaks;
  /** Agents whose `toolChoice` is spent. */
  calledTools: string[];
}

export interface Discussion {
  group: string;
  round: number;
  /** Who has the floor now. Absent between turns. */
  speaker?: string;
  stage: 'new' | 'opening' | 'rounds';
  /** How many model calls had been made when this round began. */
  requestsBefore?: number;
  lastMember?: string;
  /** Differs from `lastMember` when that is a group. */
  lastAgent?: string;
  /** What selector and stop scripts get. The speaker is an id, or `user`. */
  history: { speaker: string; content: string }[];
  /** The members' replies alone, where keywords count. */
  replies: string[];
  floor: Floor;
}

/** A reply whose calls are not all answered. It joins the history only when they are. */
interface Batch {
  reply: Entry;
  /** As the model wrote them. */
  calls: ToolCall[];
  results: Map<string, string>;
}

/** The main conversation, or the one inside an agent tool. */
export interface Thread {
  /** Empty until the first message. */
  holder: string;
  /** Always a valid history. */
  entries: Entry[];
  batch?: Batch;
  /** The variables that differ from the design's starting values. One object for all threads. */
  changed: JsonObject;
  progress: Progress;
  floor: Floor;
  /** The discussions under way, outermost first. */
  discussions: Discussion[];
  /** The tool of each background call whose result is still to come. */
  background: Map<string, string>;
  /** Why its latest model call failed, if it did. */
  failure?: Failure;
  /** Something joined that no agent has replied to. */
  unanswered: boolean;
  /** Between the start of a turn and its end. */
  open: boolean;
  depth: number;
}

/** All that the events so far add up to. Only `applyEvent` changes it. */
export interface State {
  designs: Log['designs'];
  hash?: string;
  main: Thread;
  /** The threads of running agent tools, by call id. */
  threads: Map<string, Thread>;
  requests: number;
  openRequests: Map<number, EventOf<'request'>>;
  callIds: Set<string>;
}

export function freshFloor(): Floor {
  return { calls: 0, streaks: NO_STREAKS, calledTools: [] };
}

export function freshThread(): Thread {
  return {
    holder: '',
    entries: [],
    changed: {},
    progress: freshProgress(),
    floor: freshFloor(),
    discussions: [],
    background: new Map(),
    unanswered: false,
    open: false,
    depth: 0,
  };
}

export function freshState(designs: Log['designs']): State {
  return {
    designs,
    main: freshThread(),
    threads: new Map(),
    requests: 0,
    openRequests: new Map(),
    callIds: new Set(),
  };
}

export function threadOf(state: State, id: string | undefined): Thread {
  const thread = id === undefined ? state.main : state.threads.get(id);
  if (!thread) throw new Error(`No open thread ${id}`);
  return thread;
}

export function designOf({ designs, hash }: State): Design {
  const design = hash === undefined ? undefined : designs[hash];
  if (!design) throw new Error('The log names no design yet');
  return design;
}

export function floorOf(thread: Thread): Floor {
  return thread.discussions.at(-1)?.floor ?? thread.floor;
}

export function variablesOf(design: Design, { changed }: Pick<Thread, 'changed'>): JsonObject {
  return { ...design.variables, ...changed };
}
