import { formatPath, type Cause, type Problem } from '../engine/input/problem';
import { MAX_JSON_DEPTH, MAX_NESTING } from '../engine/limits';
import { catalog } from './catalog';
import { anyOf, formatNumber } from './format';
import { clip, MAX_FILE_SIZE } from './pieces';

const SYNTAX = {
  value: 'a value is missing',
  key: 'a key in double quotes is missing',
  colon: 'a colon is missing',
  comma: 'a comma is missing',
  unclosed: 'a bracket is not closed, or the file is cut short',
  string: 'a text in quotes has a line break, a bad escape or no closing quote',
  symbol: 'this is not JSON (keys and texts need straight double quotes)',
};

const TYPES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
  null: 'null',
};

const REFERENTS = {
  agent: 'agent with the id',
  holder: 'agent or group with the id',
  holderName: 'agent or group named',
  member: 'member with the id',
  tool: 'tool named',
};

const DUPLICATES = { id: 'the id', name: 'the name', tool: 'the tool name' };

// None starts with a quotation: beside a field, the first letter is made a capital.
function cause(problem: Cause): string {
  switch (problem.code) {
    case 'emptyFile':
      return 'the file is empty';
    case 'fileTooLarge':
      return `the file is too large: the limit is ${MAX_FILE_SIZE}`;
    case 'syntax':
      return `line ${problem.line}, column ${problem.column}: ${SYNTAX[problem.fault]}`;
    case 'tooDeep':
      return `the JSON is nested more than ${MAX_JSON_DEPTH} deep`;
    case 'reservedKey':
      return `the text "${problem.key}" cannot be used as a key`;
    case 'repeatedKey':
      return `the key "${clip(problem.key)}" appears twice`;
    case 'notADesign':
      return 'this is not a Baton design, which is a JSON object with "baton": 1 and "agents"';
    case 'tooNew':
      return `it is in format version ${problem.version}, from a newer Baton; update Baton to open it`;
    case 'missing':
      return problem.lookalike
        ? `is missing; is "${problem.lookalike}" a misspelling?`
        : 'is missing';
    case 'wrongType':
      return `expected ${TYPES[problem.expected] ?? problem.expected}, found ${TYPES[problem.found]}`;
    case 'notOneOf':
      return `expected ${anyOf(problem.options)}, found ${clip(problem.found)}`;
    case 'empty':
      return 'cannot be empty';
    case 'tooSmall':
      return `must be at least ${formatNumber(problem.limit)}`;
    case 'tooBig':
      return `must be at most ${formatNumber(problem.limit)}`;
    case 'tooMany':
      return `too many: the limit is ${formatNumber(problem.limit)} ${problem.what ?? 'items'}`;
    case 'badToolName':
      return `the text "${clip(problem.name)}" is not a valid tool name: use 1 to 64 letters, digits, _ or -`;
    case 'invalid':
      return 'is not valid here';
    case 'duplicate':
      return `${DUPLICATES[problem.what]} "${clip(problem.name)}" is already used`;
    case 'unknown': {
      const guess = problem.lookalike ? `; did you mean "${clip(problem.lookalike)}"?` : '';
      return `no ${REFERENTS[problem.what]} "${clip(problem.name)}"${guess}`;
    }
    case 'groupAsSource':
      return `the group "${problem.name}" cannot hand off; its way out is "then"`;
    case 'insideItself':
      return `the group or agent "${problem.names[0]}" is inside itself: ${problem.names.join(' → ')}`;
    case 'nestedTooDeep':
      return `the group or agent "${problem.name}" nests groups or agent tools more than ${MAX_NESTING} deep`;
  }
}

export const problemText = catalog('problemText', {
  /** For use beside the field that is at fault. */
  cause,
  /** `agents[2].tools[0]: no tool named "refnd"; did you mean "refund"?` */
  placeAndCause: (problem: Problem) =>
    problem.path.length > 0 ? `${formatPath(problem.path)}: ${cause(problem)}` : cause(problem),
});
