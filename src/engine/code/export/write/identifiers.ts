import { camelCase } from '../../spelling';
import type { Language } from './language';

const KEYWORDS: Record<Language['id'], string> = {
  python: `and as assert async await break class continue def del elif else except finally for from
    global if import in is lambda nonlocal not or pass raise return try while with yield
    bool float int str swarm ctx args result`,
  typescript: `arguments await break case catch class const continue debugger default delete do else
    enum eval export exports extends false finally for function if implements import in instanceof
    interface let module new null package private protected public require return static super switch
    this throw true try typeof undefined var void while with yield ctx args result`,
};

export function keywordsOf({ id }: Language): string[] {
  return KEYWORDS[id].split(/\s+/);
}

/** Hands out ASCII identifiers that are no keyword, and that shadow nothing in `reserved`. */
export class Identifiers {
  readonly #taken: Set<string>;
  readonly #copies = new Map<string, number>();
  readonly #language: Language;

  constructor(language: Language, reserved: Iterable<string>) {
    this.#language = language;
    this.#taken = new Set([...keywordsOf(language), ...reserved]);
  }

  /** From the first of the texts that holds a word. `kind` is added where that is not enough. */
  claim(kind: string, ...texts: string[]): string {
    const text = texts.find((each) => /[A-Za-z]{2}/.test(each)) ?? texts[0] ?? '';
    const words: string[] = text.match(/[A-Za-z0-9]+/g) ?? [];
    if (!/^[A-Za-z]/.test(words[0] ?? '')) words.unshift(kind);
    let name = this.#spell(words);
    if (this.#taken.has(name) && words.at(-1) !== kind) name = this.#spell([...words, kind]);
    const stem = name;
    while (this.#taken.has(name)) {
      const copy = (this.#copies.get(stem) ?? 1) + 1;
      this.#copies.set(stem, copy);
      name = `${stem}_${copy}`;
    }
    this.#taken.add(name);
    return name;
  }

  #spell(words: string[]): string {
    const snake = words.join('_').toLowerCase();
    return this.#language.id === 'python' ? snake : camelCase(snake);
  }
}
