import { refuse, type Read } from '../engine/input/problem';
import { readJson } from '../engine/input/readJson';
import type { Json } from '../engine/json';
import { MAX_FILE_BYTES } from '../engine/limits';
import { readOwnJson } from './ownJson';

/** A backup holds any number of designs and must come back, so it may be as long as a text can be. */
const MAX_BUNDLE_BYTES = 500 * 1024 * 1024;

/** A file that gave no text to find problems in. */
export interface NoText {
  ok: false;
  fault: 'notText' | 'notReadable';
}

/** A file's text, with the JSON that it holds or the reason why it is none. */
export type Contents = Read<{ text: string; json: Read<Json> }> | NoText;

/** The one way into a design, a backup, cases or a history, whether picked, dropped or pasted. */
export async function readFile(file: Blob): Promise<Contents> {
  let text: string;
  let isBundle: boolean;
  try {
    isBundle = /^\s*\{\s*"batonBundle"/.test(await file.slice(0, 64).text());
    if (file.size > (isBundle ? MAX_BUNDLE_BYTES : MAX_FILE_BYTES))
      return refuse({ code: 'fileTooLarge' });
    // Strict, so that text in another encoding is refused and not silently mangled.
    text = withoutFence(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
  } catch (error) {
    return { ok: false, fault: error instanceof TypeError ? 'notText' : 'notReadable' };
  }
  return { ok: true, value: { text, json: isBundle ? readOwnJson(text) : readJson(text) } };
}

export function jsonIn(contents: Contents): Read<Json> | NoText {
  return contents.ok ? contents.value.json : contents;
}

/** What is copied from a chat or a README comes in a code fence. Line numbers stay. */
export function withoutFence(text: string): string {
  const [opening, margin, tag] = /^(\s*)```(\w*)/.exec(text) ?? [];
  if (!opening) return text;
  // A long list may come in several blocks. Any other fence inside belongs to the text.
  const seam = new RegExp(`^\`{3}([ \\t]*[\\r\\n]\\s*)\`{3}(?:${tag})?(?=[ \\t]*$)`, 'gm');
  return margin + text.slice(opening.length).trimEnd().replace(/```$/, '').replace(seam, '$1');
}
