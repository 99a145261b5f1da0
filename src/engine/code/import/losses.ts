import { memoByIdentity } from '../../memo';
import type { Noted } from './build/draft';
import type { Loss, Place } from './report';
import type { CodeFile, Span } from './syntax/ast';

const lineStarts = memoByIdentity(({ text }: CodeFile) => [
  0,
  ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1),
]);

export function placeOf({ file, from }: Span): Place {
  const starts = lineStarts(file);
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((starts[middle] ?? 0) <= from) low = middle;
    else high = middle;
  }
  return { file: file.path, line: low + 1 };
}

/** Each once, by file and line. */
export function listLosses(noted: Noted[], scrub: (text: string) => string): Loss[] {
  const losses = noted.map(({ code, at, subject, detail }) => ({
    code,
    ...placeOf(at),
    subject: scrub(subject),
    detail: scrub(detail),
  }));
  const distinct = new Map(losses.map((loss) => [JSON.stringify(loss), loss]));
  return [...distinct.values()].toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}
