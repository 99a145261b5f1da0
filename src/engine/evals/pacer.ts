import type { Model } from '../model/model';
import type { ModelReply } from '../model/reply';

const PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
/** Answers in a row after which one more request may be under way. */
const ANSWERS_TO_WIDEN = 30;

/** Backs all cases off together: a rate limit pauses every request, and halves how many run at once. */
export class Pacer {
  #width: number;
  #underWay = 0;
  #answers = 0;
  #pauses = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(
    private readonly widest: number,
    private readonly sleep: (ms: number) => Promise<void>,
  ) {
    this.#width = widest;
  }

  get isBackingOff(): boolean {
    return this.#pauses > 0 || this.#width < this.widest;
  }

  pace(model: Model): Model {
    return {
      identity: model.identity,
      complete: async (request, options) => {
        await new Promise<void>((resolve) => {
          this.#waiting.push(resolve);
          this.#admit();
        });
        const reply = await model.complete(request, options);
        this.#underWay--;
        this.#learnFrom(reply);
        this.#admit();
        return reply;
      },
    };
  }

  #admit(): void {
    while (this.#pauses === 0 && this.#underWay < this.#width && this.#waiting.length > 0) {
      this.#underWay++;
      this.#waiting.shift()?.();
    }
  }

  #learnFrom({ failure }: ModelReply): void {
    if (failure?.kind !== 'throttled') {
      if (++this.#answers % ANSWERS_TO_WIDEN === 0)
        this.#width = Math.min(this.#width + 1, this.widest);
      return;
    }
    // Requests that were already under way meet the same limit, which counts once.
    if (this.#pauses++ === 0) this.#width = Math.ceil(this.#width / 2);
    this.#answers = 0;
    void this.sleep(Math.min(failure.retryAfterMs ?? PAUSE_MS, LONGEST_PAUSE_MS)).then(() => {
      this.#pauses--;
      this.#admit();
    });
  }
}
