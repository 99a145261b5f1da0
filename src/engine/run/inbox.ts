export interface QueuedMessage {
  id: number;
  text: string;
}

export type Arrival =
  | ({ kind: 'message' } & QueuedMessage)
  | { kind: 'lateResult'; join: () => void };

/** What waits to join a thread before its next request (R16), in order of arrival. */
export class Inbox {
  arrivals: Arrival[] = [];
  /** A fork's late results. They arrive after its first step, which is then the original's. */
  held: Arrival[] = [];
  #wake: (() => void) | undefined;

  add(arrival: Arrival): void {
    this.arrivals.push(arrival);
    this.#wake?.();
  }

  release(): void {
    for (const arrival of this.held.splice(0)) this.add(arrival);
  }

  /** Whether it was still there. */
  remove(arrival: Arrival | undefined): boolean {
    const before = this.arrivals.length;
    this.arrivals = this.arrivals.filter((other) => other !== arrival);
    return this.arrivals.length < before;
  }

  async whenFilled(): Promise<void> {
    if (this.arrivals.length === 0) await this.nextArrival();
  }

  nextArrival(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      this.release();
    });
  }
}
