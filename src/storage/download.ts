import { MAX_FILE_BYTES } from '../engine/limits';

const LONGEST_STEM = 60;
const KEEP_URL_MS = 60_000;

/** `Support desk` gives `support-desk`. Letters of any script stay. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['design'];
  return Array.from(words.join('-')).slice(0, LONGEST_STEM).join('');
}

/** Indented, unless that would make the file too large to import again. */
export function jsonFile(value: unknown): Blob {
  const type = 'application/json';
  const indented = new Blob([JSON.stringify(value, null, 2), '\n'], { type });
  return indented.size <= MAX_FILE_BYTES ? indented : new Blob([JSON.stringify(value)], { type });
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
