import { nameOf } from '../engine/design/graph';
import { readCases, type CasesRead } from '../engine/evals/import/readCases';
import type { TestCase } from '../engine/evals/testCase';
import { MAX_FILE_BYTES } from '../engine/limits';
import { casesText } from '../i18n/cases';
import { importText } from '../i18n/importing';
import { addCases, announceCases } from './cases';
import { useDesign } from './design';
import { reportRefusal } from './refusals';
import { showTab } from './view';

/** Adds each file's cases to the open design. A file with a fault adds none. */
export async function importCaseFiles(files: File[]): Promise<void> {
  const refused: { name: string; lines: string[] }[] = [];
  const notes: string[] = [];
  let count = 0;
  for (const file of files) {
    const read = await readFile(file);
    if (!read?.ok) {
      const lines = read?.faults.map(casesText.fault) ?? [importText.notReadable];
      refused.push({ name: file.name, lines });
    } else if (fits(read.cases)) {
      addCases(read.cases);
      count += read.cases.length;
      const { design } = useDesign.getState();
      if (read.start) notes.push(casesText.startsAt(file.name, nameOf(design, read.start)));
    } else refused.push({ name: file.name, lines: [casesText.designTooLarge] });
  }

  if (count > 0) {
    showTab('test');
    announceCases(casesText.added(count), notes);
  }
  const [first, second] = refused;
  if (!first) return;
  if (!second) return reportRefusal(importText.refused(first.name), first.lines);
  const lines = refused.map(({ name, lines }) => importText.inFile(name, lines[0] ?? ''));
  reportRefusal(importText.severalRefused(refused.length), lines);
}

async function readFile(file: File): Promise<CasesRead | undefined> {
  if (file.size > MAX_FILE_BYTES) {
    return {
      ok: false,
      faults: [{ code: 'problem', problem: { code: 'fileTooLarge', path: [] } }],
    };
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes && readCases(useDesign.getState().design, bytes);
}

/** A design that outgrew the limit on files could be downloaded, and never imported again. */
function fits(cases: TestCase[]): boolean {
  return new Blob([JSON.stringify([useDesign.getState().design, cases])]).size <= MAX_FILE_BYTES;
}
