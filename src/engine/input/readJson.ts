import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Json, JsonObject } from '../json';
import { MAX_JSON_DEPTH } from '../limits';
import { refuse, type Cause, type Path, type Read, type SyntaxFault } from './problem';

const FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, SyntaxFault>> = {
  ValueExpected: 'value',
  PropertyNameExpected: 'key',
  ColonExpected: 'colon',
  CommaExpected: 'comma',
  CloseBraceExpected: 'unclosed',
  CloseBracketExpected: 'unclosed',
  UnexpectedEndOfComment: 'unclosed',
  UnexpectedEndOfString: 'string',
  InvalidEscapeCharacter: 'string',
  InvalidCharacter: 'string',
  InvalidUnicode: 'string',
};

/** Unwinds the parser, which would otherwise read on after a fault. */
class Refusal extends Error {
  constructor(
    readonly reason: Cause,
    readonly path: Path = [],
  ) {
    super(reason.code);
  }
}

/** Reads JSON as people write it, with comments and trailing commas. */
export function readJson(
  text: string,
  { depth = MAX_JSON_DEPTH, anyKey = false } = {},
): Read<Json> {
  if (text.trim() === '') return refuse({ code: 'emptyFile' });
  const root: Json[] = [];
  const open: (Json[] | JsonObject)[] = [root];
  let key = '';

  const add = (value: Json): void => {
    const parent = open.at(-1) ?? root;
    if (Array.isArray(parent)) parent.push(value);
    // Plain assignment would set the object's prototype.
    else if (key === '__proto__')
      Object.defineProperty(parent, key, {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
    else parent[key] = value;
  };
  const begin = (container: Json[] | JsonObject): void => {
    if (open.length > depth) throw new Refusal({ code: 'tooDeep' });
    add(container);
    open.push(container);
  };

  try {
    visit(
      text,
      {
        onObjectBegin: () => begin({}),
        onArrayBegin: () => begin([]),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onLiteralValue: add,
        onObjectProperty(name, _offset, _length, _line, _column, path) {
          key = name;
          if (key === '__proto__' && !anyKey)
            throw new Refusal({ code: 'reservedKey', key }, path());
          if (Object.hasOwn(open.at(-1) ?? root, key)) {
            throw new Refusal({ code: 'repeatedKey', key }, path());
          }
        },
        onError(error, offset, _length, line, column) {
          const fault = offset >= text.length ? 'unclosed' : FAULTS[printParseErrorCode(error)];
          const place = { line: line + 1, column: column + 1 };
          throw new Refusal({ code: 'syntax', ...place, fault: fault ?? 'symbol' });
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error instanceof Refusal) return refuse(error.reason, error.path);
    throw error;
  }
  return { ok: true, value: root[0] ?? null };
}
