import { importText } from '../i18n/importing';
import { isSource, kindOf, type FileKind } from '../storage/fileKind';
import { readFile, type Contents } from '../storage/readFile';
import { clearRefusal, reportRefusal } from './refusals';

// Hands each file to the importer of its kind, and reports those that were refused.

export interface ReadFile {
  name: string;
  contents: Contents;
}

export interface RefusedFile {
  name: string;
  lines: string[];
  /** The rest of it came in. */
  inPart?: boolean;
}

let queue: Promise<unknown> = Promise.resolve();

/** In the order asked for, so that a slow file cannot open on top of a later one. */
function inTurn(work: () => Promise<unknown>): Promise<void> {
  const done = queue.then(work).then(() => {});
  queue = done.catch(() => {});
  return done;
}

export function importInTurn(files: File[]): Promise<void> {
  return inTurn(() => importNow(files));
}

export function importPasted(text: string): Promise<void> {
  return importInTurn([new File([text], importText.pasted)]);
}

/** As source code, whatever it looks like. */
export function importPastedCode(text: string): Promise<void> {
  return inTurn(() => importSource([new File([text], importText.pasted)]));
}

async function importSource(files: File[]): Promise<boolean> {
  return (await import('./sourceImport')).importSourceFiles(files);
}

async function importNow(files: File[]): Promise<void> {
  clearRefusal();
  const { source, design = [], cases, messages } = await sortByKind(files);
  // Designs come first, because cases and histories join the design that is open.
  const refused =
    design.length > 0 ? (await import('./designImport')).importDesignFiles(design) : [];
  const designOpened = refused.filter(({ inPart }) => !inPart).length < design.length;
  const sourceOpened = source.length > 0 && (await importSource(source));
  if (designOpened || sourceOpened || design.length + source.length === 0) {
    if (cases) refused.push(...(await import('./caseImport')).importCaseFiles(cases));
    if (messages) refused.push(...(await import('./historyImport')).importHistoryFiles(messages));
  } else {
    for (const { name } of [...(cases ?? []), ...(messages ?? [])])
      refused.push({ name, lines: [importText.designNotOpened] });
  }
  report(refused);
}

type Sorted = { source: File[] } & Partial<Record<Exclude<FileKind, 'source'>, ReadFile[]>>;

async function sortByKind(files: File[]): Promise<Sorted> {
  const sorted: Sorted = { source: [] };
  const isProject = files.some(isSource);
  for (const file of files) {
    const contents = isSource(file) ? undefined : await readFile(file);
    const kind = contents ? kindOf(file.name, contents, isProject) : 'source';
    if (!contents || kind === 'source') sorted.source.push(file);
    else (sorted[kind] ??= []).push({ name: file.name, contents });
  }
  return sorted;
}

function report(refused: RefusedFile[]): void {
  const [first, second] = refused;
  if (!first) return;
  const title = first.inPart ? importText.partlyRefused : importText.refused;
  if (!second) return reportRefusal(title(first.name), first.lines);
  const lines = refused.map(({ name, lines }) => importText.inFile(name, lines[0] ?? ''));
  reportRefusal(importText.severalRefused(refused.length), lines);
}
