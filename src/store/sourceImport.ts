import { importCode } from '../engine/code/import/importCode';
import type { Refusal } from '../engine/code/import/report';
import type { SourceFile } from '../engine/code/import/syntax/ast';
import { codeImportText } from '../i18n/codeImport';
import { importText } from '../i18n/importing';
import { readSourceFiles } from '../storage/sourceFiles';
import { useDesign } from './design';
import { adopt } from './adopt';
import { dismissImportReport, useImportReport } from './importReport';
import { clearRefusal, describeProblems, reportRefusal } from './refusals';
import { showTab } from './view';

// A report is about one design, so it goes when another is opened.
useDesign.subscribe(({ opened }, before) => {
  if (opened !== before.opened) dismissImportReport();
});

/** Source files, zips, a folder's files or pasted text, which together are one project. */
export async function importSourceFiles(files: File[]): Promise<void> {
  const title = titleOf(files);
  const read = await readSourceFiles(files);
  if (!read.ok) {
    const cause =
      read.fault === 'notReadable' ? importText.notReadable : codeImportText.fault[read.fault];
    return reportRefusal(importText.refused(title), [importText.inFile(read.name, cause)]);
  }
  await importSources(read.files, title);
}

export function importPastedCode(text: string): Promise<void> {
  return importSourceFiles([new File([text], importText.pasted)]);
}

async function importSources(files: SourceFile[], title: string): Promise<void> {
  const imported = await importCode(files);
  if (!imported.ok) return reportRefusal(importText.refused(title), describe(imported.refusal));
  const isZip = /\.zip$/i.test(title);
  const name = (isZip ? title.slice(0, -4) : imported.design.name) || codeImportText.untitled;
  const design = { ...imported.design, name };
  clearRefusal();
  adopt([{ design, logs: [] }]);
  showTab('design');
  useImportReport.setState({ ...imported.report, design }, true);
}

function titleOf(files: File[]): string {
  const [only, ...others] = new Set(files.map(({ name }) => name.split('/')[0]));
  return only !== undefined && others.length === 0 ? only : codeImportText.theCode;
}

function describe(refusal: Refusal): string[] {
  if (refusal.code === 'design') return describeProblems(refusal.problems);
  if (refusal.code === 'syntax')
    return [codeImportText.syntax(refusal.file, refusal.line, refusal.column)];
  return [codeImportText.refusal[refusal.code]];
}
