/** Calls back once nothing has been heard for a while. A chunk costs it one clock reading. */
export class IdleTimer {
  expired = false;
  #heardAt = Date.now();
  #timer: ReturnType<typeof setTimeout>;

  constructor(
    private readonly limitMs: number,
    private readonly onIdle: () => void,
  ) {
    this.#timer = setTimeout(() => this.#check(), limitMs);
  }

  /**
   * The response for the package's parser, with each read heard, because keep-alive comments never
   * become events. The parser takes any iterable body, and a second stream would double its cost.
   */
  watch({ body, headers }: Response): Response {
    const reader = body?.getReader();
    const reads = reader && {
      next: () => {
        this.#heardAt = Date.now();
        return reader.read();
      },
      return: () => reader.cancel(),
    };
    return {
      headers,
      body: reads && { [Symbol.asyncIterator]: () => reads },
    } as unknown as Response;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #check(): void {
    const left = this.#heardAt + this.limitMs - Date.now();
    this.expired = left <= 0;
    if (this.expired) this.onIdle();
    else this.#timer = setTimeout(() => this.#check(), left);
  }
}
