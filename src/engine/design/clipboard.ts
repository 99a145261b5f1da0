import { refuse, type Read } from '../input/problem';
import { readJson } from '../input/readJson';
import { isJsonObject } from '../json';
import { MAX_FILE_BYTES } from '../limits';
import { readDesign } from './readDesign';
import type { Design } from './schema';

/** Copied cards are `{"batonClipboard": <a design>}`. Any program can write to the clipboard. */
export function readClipboard(text: string): Read<Design> {
  if (text.length > MAX_FILE_BYTES) return refuse({ code: 'fileTooLarge' });
  const json = readJson(text);
  if (!json.ok) return json;
  return readDesign(isJsonObject(json.value) ? json.value.batonClipboard : undefined);
}
