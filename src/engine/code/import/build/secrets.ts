import type { SourceFile } from '../syntax/ast';

const REMOVED = '[removed]';

/** Keys that are known by their look, and the user and password of an address. */
const KEY_SHAPES =
  /\b(?:(?:sk|pk|rk|gsk|xai|pplx|tvly|hf|gh[pous]|github_pat|glpat|xox[abprs]|lsv2|nvapi)[-_](?=[\w-]*[\dA-Z])[\w-]{12,}|AIza[\w-]{30,}|AKIA[A-Z\d]{16}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]+)|(?<=\b(?:Bearer|Basic) )(?=[\w.~+/-]*\d)[\w.~+/=-]{8,}|(?<=:\/\/)[^\s/:@'"]+:[^\s/@'"]+(?=@)|(?<=[?&](?:api_?key|key|token|access_token|appid|secret|sig)=)[\w.%~+-]{6,}/g;

/** A literal that is assigned to, compared with, or is the default of something named like a secret. */
const NAMED_SECRET =
  /((?:api|access|secret|private|license|subscription|openai|\b)[_-]?key|secret|token|passw(?:or)?d|credentials?|authorization|base_?url|api_?base|endpoint)(?:['"]?\]?(?:: *(?:str|string))? *(?:[=!]=+|[=:]|\) *or|\?\?|\|\|)|['"],) *(['"`])([^\s'"`{}]{6,})\2/gi;

const ADDRESS = /\b[a-z][a-z\d+]{1,20}:\/\/[^\s'"`\\]+/gi;

/** Returns a function that takes the project's keys and provider addresses out of a text. */
export function scrubberFor(files: SourceFile[]): (text: string, isSource: boolean) => string {
  const named = new Set<string>();
  for (const { text } of files) {
    // A plain word is more likely a setting than a secret, and may well be in the instructions too.
    for (const [, , , value = ''] of text.matchAll(NAMED_SECRET))
      if (/^(?=.*\d)[^/].{7}|:\/\//.test(value)) named.add(value);
  }
  const literals = [...named]
    .toSorted((a, b) => b.length - a.length)
    .map((value) => value.replace(/[^\w]/g, '\\$&'));
  const known = new RegExp(literals.join('|') || '(?!)', 'g');
  return (text, isSource) => {
    const clean = text.replace(known, REMOVED).replace(KEY_SHAPES, REMOVED);
    if (!isSource) return clean;
    return clean
      .replace(ADDRESS, REMOVED)
      .replace(
        NAMED_SECRET,
        (whole, _, quote: string, value: string) =>
          `${whole.slice(0, -value.length - 1)}${REMOVED}${quote}`,
      );
  };
}
