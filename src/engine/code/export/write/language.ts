import type { Json } from '../../../json';
import { snakeCase } from '../../spelling';
import { around, array, call, given, layOut, list, type Code, type Fields } from './code';

/** How one language writes what the exports share. Names are given in camel case. */
export interface Language {
  id: 'python' | 'typescript';
  commentMark: string;
  /** Between two top-level definitions. */
  gap: string;
  /** A literal for any text. Design text gets into code only through this and `comment`. */
  text(text: string): string;
  json(value: Json): Code;
  name(camelCase: string): string;
  call(name: string, items: Code[], options?: Fields): Code;
  record(type: string, fields: Fields): Code;
  map(entries: [string, Code][], valueType: string): Code;
  constant(name: string, value: Code, type?: string): string;
  statement(code: Code, depth?: number): string;
}

/** What could end a line or a file, reorder the text around it, or not be written as UTF-8. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

function escaped(text: string, special: RegExp, astral: (hex: string) => string): string {
  return text.replace(special, '\\$&').replace(UNSEEN, (character) => {
    if (character === '\n') return character;
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return (
      SHORT_ESCAPES[character] ?? (hex.length > 4 ? astral(hex) : `\\u${hex.padStart(4, '0')}`)
    );
  });
}

/** Each line behind the comment mark, whatever ends it. */
export function comment(mark: string, text: string, indent = ''): string {
  return text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) =>
      `${indent}${mark} ${line.replaceAll('\t', '    ').replace(UNSEEN, ' ')}`.trimEnd(),
    )
    .join('\n');
}

function jsonWriter(
  scalar: (value: Json) => string,
  object: (entries: [string, Code][]) => Code,
): (value: Json) => Code {
  const write = (value: Json): Code => {
    if (Array.isArray(value)) return array(value.map(write));
    if (typeof value !== 'object' || value === null) return scalar(value);
    return object(Object.entries(value).map(([key, item]) => [key, write(item)]));
  };
  return write;
}

function pythonText(text: string): string {
  const inside = escaped(text, /["\\]/g, (hex) => `\\U${hex.padStart(8, '0')}`);
  return text.trim().includes('\n') ? `"""${inside}"""` : `"${inside.replaceAll('\n', '\\n')}"`;
}

const PYTHON_WORDS: Record<string, string> = { true: 'True', false: 'False', null: 'None' };

function pythonDict(entries: [string, Code][]): Code {
  const items = entries.map(([key, code]) => around(`${pythonText(key)}: `, code));
  return list('{', items, '}');
}

function pythonCall(name: string, items: Code[], options: Fields = {}): Code {
  const named = given(options).map(([key, code]) => around(`${snakeCase(key)}=`, code));
  return call(name, ...items, ...named);
}

export const python: Language = {
  id: 'python',
  commentMark: '#',
  gap: '\n\n\n',
  text: pythonText,
  json: jsonWriter((value) => {
    if (typeof value === 'string') return pythonText(value);
    return PYTHON_WORDS[JSON.stringify(value)] ?? JSON.stringify(value);
  }, pythonDict),
  name: snakeCase,
  call: (name, items, options) =>
    pythonCall(/^[a-z]+[A-Z]/.test(name) ? snakeCase(name) : name, items, options),
  record: (type, fields) => pythonCall(type, [], fields),
  map: pythonDict,
  constant: (name, value) => python.statement(around(`${name} = `, value)),
  statement: (code, depth = 0) => '    '.repeat(depth) + layOut(code, '    ', '    '.repeat(depth)),
};

function typescriptText(text: string): string {
  const astral = (hex: string): string => `\\u{${hex}}`;
  if (text.trim().includes('\n')) return `\`${escaped(text, /[`\\]|\$(?=\{)/g, astral)}\``;
  return `'${escaped(text, /['\\]/g, astral).replaceAll('\n', '\\n')}'`;
}

export function typescriptObject(entries: [string, Code][]): Code {
  const items = entries.map(([key, code]) => {
    // Written plainly, `__proto__` would set the prototype. A template is no key at all.
    const isComputed = key === '__proto__' || key.includes('\n');
    if (isComputed) return around(`[${typescriptText(key)}]: `, code);
    return around(`${/^[A-Za-z_]\w*$/.test(key) ? key : typescriptText(key)}: `, code);
  });
  return list('{ ', items, ' }');
}

export const typescript: Language = {
  id: 'typescript',
  commentMark: '//',
  gap: '\n\n',
  text: typescriptText,
  json: jsonWriter(
    (value) => (typeof value === 'string' ? typescriptText(value) : JSON.stringify(value)),
    typescriptObject,
  ),
  name: (name) => name,
  call(name, items, options = {}) {
    const named = given(options);
    if (named.length === 0) return call(name, ...items);
    const [first] = items;
    const hugs = items.length === 1 && typeof first === 'string';
    const object = typescriptObject(named);
    return hugs ? around(`${name}(${first}, `, object, ')') : call(name, ...items, object);
  },
  record: (_type, fields) => typescriptObject(given(fields)),
  map(entries, valueType) {
    const pairs = entries.map(([key, code]) => array([typescriptText(key), code]));
    return call(`new Map<string, ${valueType}>`, array(pairs));
  },
  constant: (name, value, type) =>
    typescript.statement(around(`const ${name}${type ? `: ${type}` : ''} = `, value)),
  statement: (code, depth = 0) => `${'  '.repeat(depth)}${layOut(code, '  ', '  '.repeat(depth))};`,
};
