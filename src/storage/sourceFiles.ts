import { unzipSync } from 'fflate';
import { isInSkippedFolder, isPromptFile, languageOf } from '../engine/code/import/paths';
import type { SourceFile } from '../engine/code/import/syntax/ast';
import { MAX_FILE_BYTES, MAX_ZIP_BYTES } from '../engine/limits';
import { withoutFence } from './readFile';

export interface NoSources {
  ok: false;
  fault: 'tooLarge' | 'zipTooLarge' | 'badZip' | 'notReadable';
  /** Of the file at fault. */
  name: string;
}

type Sources = { ok: true; files: SourceFile[] } | NoSources;

function isWanted(path: string): boolean {
  return languageOf(path) !== undefined || isPromptFile(path);
}

/** The text of the source and prompt files among these, and in the zips among them. */
export async function readSourceFiles(given: File[]): Promise<Sources> {
  const files: SourceFile[] = [];
  let room = MAX_FILE_BYTES;
  const fits = (bytes: number): boolean => (room -= bytes) >= 0;
  for (const file of given) {
    const { name, size } = file;
    // A zip inside a folder is an old copy more often than it is the project.
    const isZip = /^[^/]*\.zip$/i.test(name);
    const isPasted = given.length === 1 && !/[./]/.test(name);
    if (!isZip && !isPasted && !isWanted(name)) continue;
    if (isZip && size > MAX_ZIP_BYTES) return { ok: false, fault: 'zipTooLarge', name };
    try {
      if (isZip) for (const entry of unzip(await file.arrayBuffer(), fits)) files.push(entry);
      else if (fits(size)) {
        const text = await file.text();
        files.push({ path: name, text: isPasted ? withoutFence(text) : text });
      }
    } catch (error) {
      return { ok: false, fault: error instanceof DOMException ? 'notReadable' : 'badZip', name };
    }
    if (room < 0) return { ok: false, fault: 'tooLarge', name };
  }
  return { ok: true, files };
}

/** Each entry is inflated into a buffer of its declared size, so a false size gains nothing. */
function unzip(zip: ArrayBuffer, fits: (bytes: number) => boolean): SourceFile[] {
  const entries = unzipSync(new Uint8Array(zip), {
    filter: ({ name, size, originalSize }) =>
      isWanted(name) && !isInSkippedFolder(name) && fits(Math.max(size, originalSize)),
  });
  const decoder = new TextDecoder();
  return Object.entries(entries).map(([path, bytes]) => ({ path, text: decoder.decode(bytes) }));
}
