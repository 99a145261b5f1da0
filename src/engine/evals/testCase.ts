import stringify from 'safe-stable-stringify';
import { designFile, type Design } from '../design/schema';
import { memoByIdentity } from '../memo';

export type TestCase = Design['cases'][number];
export type Expectation = TestCase['expect'];

/** The place of the user's latest message, or -1. */
export function askIndexOf({ messages }: TestCase): number {
  return messages.findLastIndex(({ role }) => role === 'user');
}

export function askOf(testCase: TestCase): string {
  return testCase.messages[askIndexOf(testCase)]?.content ?? '';
}

export function startOf(design: Design, testCase: TestCase): string {
  return testCase.agent ?? design.entry;
}

function looksPastFirstCall({ agent, path, calls, neverCalls, contains }: Expectation): boolean {
  return Boolean(agent ?? (path?.length || calls?.length || neverCalls?.length || contains));
}

/** Such a case needs one model call and no tool (T2). */
export function asksFirstCallOnly({ expect }: TestCase): boolean {
  return expect.firstCall !== undefined && !looksPastFirstCall(expect);
}

export function expectsNothing({ expect }: TestCase): boolean {
  return expect.firstCall === undefined && !looksPastFirstCall(expect);
}

const FIELDS = designFile.shape.cases.def.innerType.def.element.shape;
const EXPECTATIONS = FIELDS.expect.def.innerType.shape;

export function isCaseField(key: string): boolean {
  return Object.hasOwn(FIELDS, key);
}

/** A misspelt `expect`, or a key of it that is misspelt or outside it, with which the case would pass whatever happens. */
export function strayExpectation(testCase: TestCase): string | undefined {
  const beside = Object.keys(testCase).find(
    (key) => !isCaseField(key) && (expectsNothing(testCase) || Object.hasOwn(EXPECTATIONS, key)),
  );
  return Object.keys(testCase.expect).find((key) => !Object.hasOwn(EXPECTATIONS, key)) ?? beside;
}

/** How Swarm's eval files write "no call". */
export function isNoCall(name: string): boolean {
  return name.trim().toLowerCase() === 'none';
}

const contentOf = memoByIdentity(
  (testCase: TestCase) =>
    stringify({ ...testCase, name: undefined, modelLabelled: undefined }) ?? '',
);

/** Tells the same case in two runs: what it sends and expects, wherever it is and whatever its title. */
export const keysOf: (cases: TestCase[]) => string[] = memoByIdentity((cases) => {
  const seen = new Map<string, number>();
  return cases.map((testCase) => {
    const content = contentOf(testCase);
    const copies = seen.get(content) ?? 0;
    seen.set(content, copies + 1);
    return copies === 0 ? content : `${copies}${content}`;
  });
});
