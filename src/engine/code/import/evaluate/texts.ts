import { asText, type Json } from '../../../json';
import type { Span } from '../syntax/ast';
import {
  either,
  is,
  isPrimitive,
  unknown,
  type Either,
  type Unknown,
  type Value,
  type Variable,
} from './values';

export type Hole = Variable | Either | Unknown;

// Noncharacters, which Unicode keeps for a program's own use.
const HOLE = /\uFDD0\uFDEF(\d+)\uFDEF\uFDD1/g;

/**
 * Text with gaps in it. A gap is a numbered mark in a plain string, so that `strip`, `dedent`,
 * `join` and the rest need no second version.
 */
export class Texts {
  /** The `{{names}}` that the code fills in itself. */
  readonly filledLater = new Set<string>();
  readonly #holes: Hole[] = [];

  /** The value as a program would print it. */
  of(value: Value, at: Span): string {
    if (isPrimitive(value)) return at.file.language === 'python' ? pythonWord(value) : `${value}`;
    const known = is(value, 'variable') || is(value, 'either') || is(value, 'unknown');
    return `\uFDD0\uFDEF${this.#holes.push(known ? value : unknown(at)) - 1}\uFDEF\uFDD1`;
  }

  fill(text: string, filling: (hole: Hole) => string): string {
    return text.replace(HOLE, (mark, index: string) => {
      const hole = this.#holes[Number(index)];
      return hole ? filling(hole) : mark;
    });
  }
}

export function isWhole(value: Value): value is string {
  return typeof value === 'string' && !value.includes('\uFDD0\uFDEF');
}

export function isSettled(value: Value): boolean {
  return typeof value === 'string' ? isWhole(value) : isPrimitive(value);
}

function pythonWord(value: string | number | boolean | null | undefined): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return `${value ?? 'None'}`;
}

/** Takes off the indentation that all lines share. */
export function dedent(text: string): string {
  const lines = text.split('\n').map((line) => (/^[ \t]*$/.test(line) ? '' : line));
  const margin = lines.reduce(
    (least, line) => (line ? Math.min(least, line.search(/[^ \t]/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(margin)).join('\n');
}

/** As Python's `inspect.cleandoc`. */
export function cleandoc(text: string): string {
  const [first = '', ...rest] = text.split('\n');
  const lines = [first.trimStart(), ...dedent(rest.join('\n')).split('\n')];
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join('\n');
}

const DEEPEST_JSON = 32;

/** An item that may be absent, but by default is there. */
function presumed(item: Value): Value {
  const isThere = is(item, 'either') && item.options[0] === undefined;
  return isThere ? either(item.options.slice(1), item.at) : item;
}

/** `gap` stands in for each part that is not plain data, and for each string. */
export function toJson(
  value: Value,
  gap: (part: Value) => Json,
  spend: (work: number) => void,
): Json {
  const convert = (part: Value, depth: number): Json => {
    spend(1);
    if (depth > DEEPEST_JSON) return gap(part);
    if (Array.isArray(part)) return part.map((item) => convert(presumed(item), depth + 1));
    if (is(part, 'thing') && !part.role) {
      const entries = [...part.fields].filter(([key]) => key !== '__proto__');
      const nameOf = (key: string): string => (isWhole(key) ? key : asText(gap(key)));
      return Object.fromEntries(
        entries.map(([key, item]) => [nameOf(key), convert(item, depth + 1)]),
      );
    }
    if (typeof part === 'number') return Number.isFinite(part) ? part : null;
    return isPrimitive(part) && typeof part !== 'string' ? (part ?? null) : gap(part);
  };
  return convert(value, 0);
}
