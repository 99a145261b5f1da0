import { findAgent } from '../design/graph';
import type { Design } from '../design/schema';
import type { EventOf, Log, LogEvent } from '../log/events';
import type { ToolCall } from '../model/reply';

/** The lane of what the person did. No holder can have it, since an id cannot be blank. */
export const PERSON = '';

// Waits are drawn to scale up to a point, and a step that took no time is still wide enough to read.
const PX_PER_MS = 0.06;
const LONGEST_WAIT_PX = 220;
const NARROWEST_BAR_PX = 88;
const MARK_PX = 20;
const GAP_PX = 3;
const TURN_GAP_PX = 16;

interface Placed {
  /** Unique in the log. */
  key: string;
  /** The event that starts it. */
  index: number;
  design: Design;
  lane: string;
  /** Steps that overlap in one lane lie in rows under each other. */
  row: number;
  x: number;
  /** Absent while it runs. */
  endX?: number;
  /** Counts the changes to its extent and its outcome. */
  revision: number;
}

export interface CallStep extends Placed {
  kind: 'call';
  request: EventOf<'request'>;
  reply?: EventOf<'reply'>;
  /** What came of its transfer. `lost` named no target, so the fallback took over. */
  transfer?: { outcome: 'crossed' | 'looped' | 'lost'; to: string };
}

export interface ToolStep extends Placed {
  kind: 'tool';
  call: ToolCall;
  thread: string | undefined;
  result?: EventOf<'result'>;
  late?: EventOf<'background'>;
}

export interface MarkStep extends Placed {
  kind: 'mark';
  event: EventOf<'user' | 'handoff' | 'approval' | 'loop' | 'notice' | 'blocked'>;
}

export type Step = CallStep | ToolStep | MarkStep;

export interface Lane {
  id: string;
  design: Design;
  calls: CallStep[];
  /** The last step in each row. */
  rows: Step[];
}

/** The timeline's view of a log. It grows in place, an event at a time. */
export class Steps {
  readonly all: Step[] = [];
  readonly lanes = new Map<string, Lane>();
  readonly calls: CallStep[] = [];
  handoffs = 0;
  /** Time spent inside turns. */
  busyMs = 0;
  width = 0;
  /** How many events it reflects. */
  length = 0;
  #design: Design | undefined;
  #lastAt: number | undefined;
  #byKey = new Map<string, Step>();
  /** The latest call for a reply in each thread. */
  #lastAsked = new Map<string | undefined, CallStep>();

  constructor(readonly log: Log) {}

  catchUp(): this {
    for (const event of this.log.events.slice(this.length)) this.#add(event, this.length++);
    return this;
  }

  find(key: string): Step | undefined {
    return this.#byKey.get(key);
  }

  #add(event: LogEvent, index: number): void {
    if (event.type === 'design') this.#design = this.log.designs[event.hash];
    const design = this.#design;
    if (!design) return;
    this.#passTime(event);
    switch (event.type) {
      case 'request': {
        const placed = this.#placeIn(event.agent, `request ${event.request}`, index, design);
        const step: CallStep = { ...placed, kind: 'call', request: event };
        if (event.purpose.kind === 'reply') this.#lastAsked.set(event.thread, step);
        return void this.#open(step);
      }
      case 'reply':
        return this.#addReply(event, index);
      case 'result':
      case 'background':
        return this.#addResult(event);
      case 'handoff': {
        if (event.call !== undefined)
          this.#noteTransfer(event, {
            outcome: event.via === 'edge' ? 'crossed' : 'lost',
            to: event.to,
          });
        this.handoffs++;
        return this.#mark(event, index, event.to, design);
      }
      case 'user':
      case 'approval':
        return this.#mark(event, index, PERSON, design);
      case 'blocked': {
        const writer = event.on === 'output' ? this.#lastAsked.get(event.thread) : undefined;
        return this.#mark(event, index, writer?.lane ?? PERSON, design);
      }
      case 'loop':
        if (event.via === 'edge')
          this.#noteTransfer(event, { outcome: 'looped', to: event.cycle[1] ?? '' });
        return this.#mark(event, index, event.cycle[0] ?? PERSON, design);
      case 'notice':
        return this.#mark(
          event,
          index,
          'agent' in event.notice ? event.notice.agent : PERSON,
          design,
        );
      default:
        return;
    }
  }

  /** The first word stands, so a loop is not renamed by the fallback that follows it. */
  #noteTransfer({ thread }: LogEvent, transfer: CallStep['transfer']): void {
    const cause = this.#lastAsked.get(thread);
    if (!cause) return;
    cause.transfer ??= transfer;
    cause.revision++;
  }

  #passTime(event: LogEvent): void {
    // The time between an original and its fork is no part of either.
    if (event.type === 'fork') this.#lastAt = undefined;
    const elapsed = Math.max(event.at - (this.#lastAt ?? event.at), 0);
    this.busyMs += elapsed;
    this.width += Math.min(elapsed * PX_PER_MS, LONGEST_WAIT_PX);
    if (event.type === 'end' && event.thread === undefined) {
      this.#lastAt = undefined;
      this.width += TURN_GAP_PX;
    } else if (this.#lastAt !== undefined || event.type === 'user' || event.type === 'request') {
      this.#lastAt = event.at;
    }
  }

  #addReply(reply: EventOf<'reply'>, index: number): void {
    const step = this.find(`request ${reply.request}`);
    if (step?.kind !== 'call') return;
    step.reply = reply;
    this.#close(step);
    if (step.request.purpose.kind !== 'reply') return;
    const own = findAgent(step.design, step.lane)?.tools;
    for (const call of reply.calls) {
      if (!own?.includes(call.name)) continue;
      const placed = this.#placeIn(step.lane, `call ${call.id}`, index, step.design);
      this.#open({ ...placed, kind: 'tool', call, thread: reply.thread });
    }
  }

  #addResult(event: EventOf<'result' | 'background'>): void {
    const step = this.find(`call ${event.call}`);
    if (step?.kind !== 'tool') return;
    if (event.type === 'result') step.result = event;
    else step.late = event;
    if (event.type === 'background' || event.status !== 'started') this.#close(step);
  }

  #mark(event: MarkStep['event'], index: number, lane: string, design: Design): void {
    const placed = this.#placeIn(lane, `event ${index}`, index, design);
    this.#close(this.#open({ ...placed, kind: 'mark', event }), MARK_PX);
  }

  /** The first free row of a lane, at the present moment. */
  #placeIn(id: string, key: string, index: number, design: Design): Placed {
    const lane = this.lanes.get(id) ?? { id, design, calls: [], rows: [] };
    this.lanes.set(id, lane);
    lane.design = design;
    const free = lane.rows.findIndex(({ endX }) => endX !== undefined);
    return {
      key,
      index,
      design,
      lane: id,
      row: free < 0 ? lane.rows.length : free,
      x: this.width + GAP_PX,
      revision: 0,
    };
  }

  #open(step: Step): Step {
    const lane = this.lanes.get(step.lane);
    if (lane) lane.rows[step.row] = step;
    if (step.kind === 'call') for (const calls of [this.calls, lane?.calls]) calls?.push(step);
    this.all.push(step);
    this.#byKey.set(step.key, step);
    return step;
  }

  #close(step: Step, narrowest = NARROWEST_BAR_PX): void {
    this.width = Math.max(this.width, step.x + narrowest);
    step.endX = this.width;
    step.revision++;
  }
}
