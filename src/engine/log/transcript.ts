import { findAgent } from '../design/graph';
import type { Design } from '../design/schema';
import type { ToolCall } from '../model/reply';
import type { EventOf, Log, LogEvent } from './events';

interface Placed {
  /** The index of the event that started the row. */
  index: number;
  thread: string | undefined;
  /** The design of that moment, so that a later rename does not rewrite history. */
  design: Design;
}

export interface ReplyRow extends Placed {
  kind: 'reply';
  request: EventOf<'request'>;
  retry?: EventOf<'retry'>;
  reply?: EventOf<'reply'>;
}

export interface CallRow extends Placed {
  kind: 'call';
  call: ToolCall;
  result?: EventOf<'result'>;
}

export interface HandoffRow extends Placed {
  kind: 'handoff';
  event: EventOf<'handoff'>;
  /** Its place in the turn, as on the canvas. Absent inside an agent tool. */
  number?: number;
  /** The reply that asked for it. */
  cause?: EventOf<'reply'>;
}

type Told =
  | 'user'
  | 'blocked'
  | 'background'
  | 'variables'
  | 'approval'
  | 'loop'
  | 'notice'
  | 'discussion'
  | 'speaker'
  | 'discussionEnd'
  | 'fork'
  | 'end';

export interface EventRow extends Placed {
  kind: 'event';
  event: EventOf<Told>;
  /** The kind of row before it, which says where steering joined. */
  after?: Row['kind'];
}

export type Row = ReplyRow | CallRow | HandoffRow | EventRow;

/**
 * The chat's view of a log: rows, in turns. A row or a turn keeps its identity until an event
 * touches it, so that the others need not be drawn again.
 */
export class Transcript {
  /** How many events it reflects. */
  length = 0;
  #earlier: Row[][] = [];
  #turn: Row[] = [];
  #design: Design | undefined;
  #turnHasEnded = true;
  #crossings = 0;
  #lastReplies = new Map<string | undefined, EventOf<'reply'>>();

  constructor(readonly log: Log) {}

  turns(): Row[][] {
    return this.#turn.length === 0 ? [...this.#earlier] : [...this.#earlier, [...this.#turn]];
  }

  /** Goes back to the start of the turn that the first `count` events end in. */
  backToTurnAt(count: number): void {
    let [first] = this.#turn;
    while (first && first.index >= count) [first] = this.#earlier.pop() ?? [];
    this.#turn = [];
    this.#turnHasEnded = true;
    this.#design = first?.design;
    this.length = first?.index ?? 0;
  }

  add(event: LogEvent): void {
    const index = this.length++;
    if (event.type === 'design') this.#design = this.log.designs[event.hash];
    if (!this.#design) return;
    const placed = { index, thread: event.thread, design: this.#design };

    switch (event.type) {
      case 'design':
      case 'holder':
      case 'delegation':
        return;
      case 'request':
        return void this.#turn.push({ ...placed, kind: 'reply', request: event });
      case 'retry':
        this.#amendReply(event.request, { retry: event });
        return;
      case 'reply':
        return this.#addReply(event, placed);
      case 'result':
        return this.#addResult(event, placed);
      case 'handoff': {
        const number = event.thread === undefined ? ++this.#crossings : undefined;
        const cause = event.call === undefined ? undefined : this.#lastReplies.get(event.thread);
        return void this.#turn.push({ ...placed, kind: 'handoff', event, number, cause });
      }
      default:
        return this.#addTold(event, placed);
    }
  }

  #addTold(event: EventOf<Told>, placed: Placed): void {
    const isMain = event.thread === undefined;
    const opensTurn =
      event.type === 'user' ? !event.steering : event.type === 'blocked' && this.#turnHasEnded;
    if (opensTurn) {
      if (this.#turn.length > 0) this.#earlier.push(this.#turn);
      this.#turn = [];
      this.#crossings = 0;
    }
    if (event.type === 'user' || event.type === 'end')
      this.#turnHasEnded = event.type === 'end' && isMain;
    const after = this.#turn.findLast(
      (row) => row.kind !== 'event' && row.thread === event.thread,
    )?.kind;
    this.#turn.push({ ...placed, kind: 'event', event, after });
  }

  #addReply(reply: EventOf<'reply'>, placed: Placed): void {
    const request = this.#amendReply(reply.request, { reply })?.request;
    if (request?.purpose.kind !== 'reply') return;
    this.#lastReplies.set(reply.thread, reply);
    // A transfer gets its row from its outcome, so that only those that happen show as handoffs.
    const own = findAgent(placed.design, request.agent)?.tools;
    for (const call of reply.calls) {
      if (own?.includes(call.name)) this.#turn.push({ ...placed, kind: 'call', call });
    }
  }

  #addResult(result: EventOf<'result'>, placed: Placed): void {
    const row = this.#amend(
      (each): each is CallRow => each.kind === 'call' && each.call.id === result.call,
      { result },
    );
    if (row || result.status === 'transferred' || result.status === 'loop') return;
    const call = this.#lastReplies.get(result.thread)?.calls.find(({ id }) => id === result.call);
    if (call) this.#turn.push({ ...placed, kind: 'call', call, result });
  }

  #amendReply(request: number, change: Partial<ReplyRow>): ReplyRow | undefined {
    return this.#amend(
      (row): row is ReplyRow => row.kind === 'reply' && row.request.request === request,
      change,
    );
  }

  #amend<Kind extends Row>(
    matches: (row: Row) => row is Kind,
    change: Partial<Kind>,
  ): Kind | undefined {
    const row = this.#turn.findLast(matches);
    if (row) this.#turn[this.#turn.lastIndexOf(row)] = { ...row, ...change };
    return row;
  }
}
