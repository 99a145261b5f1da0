import { placeholdersIn } from '../../../design/template';
import type { Span } from '../syntax/ast';
import { isPython, type Machine } from './machine';
import { isWhole } from './texts';
import { is, type Value } from './values';

/** One character or class, alone or repeated. Such a pattern cannot backtrack, so it is safe to run. */
const SIMPLE = /^(?:\[\^?(?:[\w .-]|\\[sSwWd.-])+\]|\\[sSwWd.]|[\w -])\+?$/;

/** Replacing by a regular expression. `undefined` where the result cannot be told. */
export function substitute(m: Machine, text: Value, pattern: Value, by: Value, at: Span): Value {
  const written = is(pattern, 'unknown') ? pattern.args?.list[0] : pattern;
  if (typeof text !== 'string' || !isWhole(written)) return undefined;
  if (is(by, 'closure')) {
    // Code that fills in `{{names}}` itself has its text in Baton's notation already.
    if (!/^\\?\{\\?\{/.test(written)) return undefined;
    for (const { name } of placeholdersIn(text)) m.texts.filledLater.add(name);
    return text;
  }
  const [source = '', flags] = pattern === written ? [written, 'g'] : written.split('/');
  // A pattern that is built by a call may have been given flags.
  if (flags === undefined) return undefined;
  // Python counts the letters of every script among `\w`.
  const isAlike = !isPython(at) || !/\\[wd]/i.test(source) || /^\p{ASCII}*$/u.test(text);
  if (!SIMPLE.test(source) || !isAlike || !isWhole(text) || !isWhole(by) || /[$\\]/.test(by))
    return undefined;
  m.spend((text.length * (by.length + 1)) / 16);
  try {
    return text.replace(new RegExp(source, flags), by);
  } catch {
    return undefined;
  }
}
