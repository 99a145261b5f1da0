import { importText } from '../i18n/importing';
import { kindOf, type FileKind } from '../storage/fileKind';
import { clearRefusal } from './refusals';

/** Designs come first, because cases and histories join the design that is open. */
const READERS: [FileKind, () => Promise<(files: File[]) => Promise<void>>][] = [
  ['design', async () => (await import('./importing')).importDesignFiles],
  ['source', async () => (await import('./sourceImport')).importSourceFiles],
  ['cases', async () => (await import('./caseImport')).importCaseFiles],
  ['messages', async () => (await import('./historyImport')).importHistoryFiles],
];

let queue: Promise<unknown> = Promise.resolve();

/** In the order asked for, so that a slow file cannot open on top of a later one. */
export function importFiles(files: File[]): Promise<void> {
  const done = queue.then(() => importNow(files));
  queue = done.catch(() => {});
  return done;
}

export function importPasted(text: string): Promise<void> {
  return importFiles([new File([text], importText.pasted)]);
}

async function importNow(files: File[]): Promise<void> {
  clearRefusal();
  const found = await Promise.all(files.map(kindOf));
  // Beside source code, a README or a package.json is part of the project and no broken design.
  const kinds = found.map((kind, place) => {
    const isStray = kind === 'design' && !/\.baton\.json$/i.test(files[place]?.name ?? '');
    return isStray && found.includes('source') ? 'source' : kind;
  });
  for (const [kind, loadReader] of READERS) {
    const ofKind = files.filter((_, place) => kinds[place] === kind);
    if (ofKind.length > 0) await (await loadReader())(ofKind);
  }
}
