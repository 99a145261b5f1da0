/** A letter or digit of a script that puts spaces between its words. */
const SPACED = String.raw`(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])[\p{L}\p{N}]`;
const STARTS_SPACED = new RegExp(`^${SPACED}`, 'u');
const ENDS_SPACED = new RegExp(`${SPACED}$`, 'u');

/** A pattern for the text as a whole word, where its script has words. Needs the `u` flag. */
export function wholeWord(text: string): string {
  const before = STARTS_SPACED.test(text) ? `(?<!${SPACED}_?)` : '';
  const after = ENDS_SPACED.test(text) ? `(?!_?${SPACED})` : '';
  return before + text.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`) + after;
}

/** Those of the names that the text mentions, in any case. "Tech lead" does not mention "Tech". */
export function mentioned(text: string, names: string[]): string[] {
  const found: string[] = [];
  let rest = text;
  for (const name of names.toSorted((a, b) => b.length - a.length)) {
    if (!rest.toLowerCase().includes(name.toLowerCase())) continue;
    const without = rest.replace(new RegExp(wholeWord(name), 'giu'), ' ');
    if (without !== rest) found.push(name);
    rest = without;
  }
  return found;
}
