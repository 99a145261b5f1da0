import type { Language } from './ast';

const CONTROLS = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', v: '\v', '\n': '' };

const RULES: Record<Language, { pattern: RegExp; letters: Record<string, string> }> = {
  python: {
    pattern: /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[\n\\'"abfnrtv])/g,
    letters: { ...CONTROLS, a: '\x07' },
  },
  typescript: {
    pattern: /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]+\}|[^])/g,
    letters: CONTROLS,
  },
};

/** The text that the inside of a string literal stands for. */
export function unescape(literal: string, language: Language): string {
  const { pattern, letters } = RULES[language];
  return literal.replace(pattern, (typed, code: string) => {
    const isOctal = /^[0-7]/.test(code);
    if (!isOctal && code.length === 1) return letters[code] ?? code;
    const point = isOctal ? parseInt(code, 8) : parseInt(code.replace(/^.\{?/, ''), 16);
    return point <= 0x10ffff ? String.fromCodePoint(point) : typed;
  });
}
