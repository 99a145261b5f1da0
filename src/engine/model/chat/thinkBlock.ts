import type { Delta } from '../model';

const OPEN = '<think>';
const CLOSE = '</think>';

/** Tells a leading `<think>` block from the reply's text, wherever chunks cut its tags. */
export class ThinkBlock {
  #state: 'before' | 'inside' | 'closed' | 'text' = 'before';
  /** What may yet turn out to be part of a tag. */
  #held = '';

  constructor(private readonly emit: (kind: Delta['kind'], text: string) => void) {}

  add(piece: string): void {
    if (this.#state === 'text') return this.emit('text', piece);
    const text = this.#held + piece;
    this.#held = '';
    if (this.#state === 'before') this.#lookForOpening(text);
    else if (this.#state === 'inside') this.#lookForClosing(text);
    else if (/\S/.test(text)) this.#go('text', text.trimStart());
  }

  end(): void {
    this.emit(this.#state === 'inside' ? 'reasoning' : 'text', this.#held);
    this.#held = '';
  }

  #go(state: 'inside' | 'closed' | 'text', rest: string): void {
    this.#state = state;
    this.add(rest);
  }

  #lookForOpening(text: string): void {
    const start = text.trimStart();
    if (start.startsWith(OPEN)) this.#go('inside', start.slice(OPEN.length));
    else if (OPEN.startsWith(start)) this.#held = text;
    else this.#go('text', text);
  }

  #lookForClosing(text: string): void {
    const closing = text.indexOf(CLOSE);
    if (closing >= 0) {
      this.emit('reasoning', text.slice(0, closing));
      return this.#go('closed', text.slice(closing + CLOSE.length));
    }
    const tail = text.slice(Math.max(0, text.lastIndexOf('<')));
    if (CLOSE.startsWith(tail)) this.#held = tail;
    this.emit('reasoning', text.slice(0, text.length - this.#held.length));
  }
}
