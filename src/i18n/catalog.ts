/** A sentence, a function that builds one from values, or a set of them under keys. */
type Entry = string | ((...values: never[]) => string) | Entries;

export interface Entries {
  [key: string]: Entry;
}

/** The same keys and the same parameters as a catalog, in any words. */
export type Translation<Words> = Words extends (...values: infer Values) => string
  ? (...values: Values) => string
  : Words extends string
    ? string
    : { [Key in keyof Words]: Translation<Words[Key]> };

/** The translations of one language, by the name of the catalog. English needs none. */
export type Translations = Partial<Record<string, Entries>>;

const loaded = new Map<string, { english: Entries; shown: Entries }>();
let translations: Translations = {};

/**
 * Declares the words of one area of the screen. Entries are functions and not templates, so that
 * their values are type-checked and a person's text is never taken for a placeholder.
 *
 * The result changes in place with the language. A module may keep it or one of its sets in a
 * constant, but not a sentence or a copy.
 */
export function catalog<Words extends Entries>(name: string, english: Words): Readonly<Words> {
  const shown = overwrite({}, translations[name] ?? english);
  loaded.set(name, { english, shown });
  return shown as Words;
}

/** Applies to the catalogs that have loaded, and to those that load later. */
export function translateCatalogs(into: Translations): void {
  translations = into;
  for (const [name, { english, shown }] of loaded) overwrite(shown, into[name] ?? english);
}

function overwrite(shown: Entries, words: Entries): Entries {
  for (const [key, entry] of Object.entries(words))
    shown[key] =
      typeof entry === 'object' ? overwrite((shown[key] ?? {}) as Entries, entry) : entry;
  return shown;
}
