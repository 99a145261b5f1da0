import { nameOf } from '../engine/design/graph';
import { readCases } from '../engine/evals/import/readCases';
import type { TestCase } from '../engine/evals/testCase';
import { MAX_FILE_BYTES } from '../engine/limits';
import { casesText } from '../i18n/cases';
import { addCases, announceCases } from './cases';
import { useDesign } from './design';
import type { ReadFile, RefusedFile } from './fileImport';
import { describeRefusal } from './refusals';
import { showTab } from './view';

/** Adds each file's cases to the open design. A file with a fault adds none. */
export function importCaseFiles(files: ReadFile[]): RefusedFile[] {
  const notes: string[] = [];
  let count = 0;
  const refused = files.flatMap(({ name, contents }) => {
    if (!contents.ok) return { name, lines: describeRefusal(contents) };
    const { design } = useDesign.getState();
    const read = readCases(design, contents.value);
    if (!read.ok) return { name, lines: read.faults.map(casesText.fault) };
    if (!fits(read.cases)) return { name, lines: [casesText.designTooLarge] };
    addCases(read.cases);
    count += read.cases.length;
    if (read.start) notes.push(casesText.startsAt(name, nameOf(design, read.start)));
    if (read.unread) notes.push(casesText.unread(name, read.unread));
    return [];
  });
  if (count > 0) {
    showTab('test');
    announceCases(casesText.added(count), notes);
  }
  return refused;
}

/** Past the limit on files, a design can no longer travel as a design file or a link. */
function fits(cases: TestCase[]): boolean {
  return new Blob([JSON.stringify([useDesign.getState().design, cases])]).size <= MAX_FILE_BYTES;
}
