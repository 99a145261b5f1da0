/** A sentence, a function that builds one from values, or a set of them under keys. */
type Entry = string | ((...values: never[]) => string) | { [key: string]: Entry };

/**
 * Declares the words of one area of the screen. Entries are functions and not templates, so that
 * their values are type-checked and a person's text is never taken for a placeholder.
 */
export function catalog<Entries extends Record<string, Entry>>(
  entries: Entries,
): Readonly<Entries> {
  return entries;
}
