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

  /** The same response, with each of its bytes heard: keep-alive comments never become events. */
  watch(response: Response): Response {
    const listener = new TransformStream<Uint8Array, Uint8Array>({
      transform: (bytes, stream) => {
        this.#heardAt = Date.now();
        stream.enqueue(bytes);
      },
    });
    this.#heardAt = Date.now();
    return response.body ? new Response(response.body.pipeThrough(listener), response) : response;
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
