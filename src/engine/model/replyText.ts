import type { Delta } from './model';
import type { ModelReply } from './reply';

/** Keeps a reply's text and reasoning, and passes each piece on to the screen. */
export class ReplyText {
  readonly #written = { text: '', reasoning: '' };

  constructor(private readonly onDelta: (delta: Delta) => void) {}

  add(kind: Delta['kind'], text: string): void {
    if (text === '') return;
    this.#written[kind] += text;
    this.onDelta({ kind, text });
  }

  written(): Pick<ModelReply, 'text' | 'reasoning'> {
    const { text, reasoning } = this.#written;
    return /\S/.test(reasoning) ? { text, reasoning } : { text };
  }
}
