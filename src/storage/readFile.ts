import { readDesign } from '../engine/design/readDesign';
import { refuse, type Read } from '../engine/input/problem';
import { readJson } from '../engine/input/readJson';
import { isJsonObject, type Json } from '../engine/json';
import { MAX_FILE_BYTES } from '../engine/limits';
import { readBundle, type Arrivals } from './bundle';

/** A backup holds any number of designs and must come back, so it may be as long as a text can be. */
const MAX_BUNDLE_BYTES = 500 * 1024 * 1024;

/** A file that gave no text to find problems in. */
export interface NoText {
  ok: false;
  fault: 'notText' | 'notReadable';
}

/** The one way from a file to its JSON, whether it was picked, dropped or pasted. */
export async function readJsonFile(file: Blob): Promise<Read<Json> | NoText> {
  let text: string;
  try {
    if (file.size > (await sizeLimitOf(file))) return refuse({ code: 'fileTooLarge' });
    // Strict, so that text in another encoding is refused and not silently mangled.
    text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  } catch (error) {
    return { ok: false, fault: error instanceof TypeError ? 'notText' : 'notReadable' };
  }
  return readJson(withoutFence(text));
}

/** A design that is copied from a chat or a README comes in a code fence. Line numbers stay. */
export function withoutFence(text: string): string {
  const opening = /^(\s*)```\w*/.exec(text);
  if (!opening) return text;
  return opening[1] + text.slice(opening[0].length).trimEnd().replace(/```$/, '');
}

/** A design, or a bundle of designs and conversations. */
export async function readFile(file: Blob): Promise<Read<Arrivals> | NoText> {
  const json = await readJsonFile(file);
  if (!json.ok) return json;
  if (isJsonObject(json.value) && 'batonBundle' in json.value) return readBundle(json.value);

  const design = readDesign(json.value);
  if (!design.ok) return design;
  return { ok: true, value: { arrivals: [{ design: design.value, logs: [] }], skipped: [] } };
}

async function sizeLimitOf(file: Blob): Promise<number> {
  const opening = await file.slice(0, 64).text();
  return /^\s*\{\s*"batonBundle"/.test(opening) ? MAX_BUNDLE_BYTES : MAX_FILE_BYTES;
}
