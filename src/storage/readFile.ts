import { readDesign } from '../engine/design/readDesign';
import type { Design } from '../engine/design/schema';
import { refuse, type Read } from '../engine/input/problem';
import { readJson } from '../engine/input/readJson';
import { MAX_FILE_BYTES } from '../engine/limits';

/** The one reader for files, whether they were picked, dropped or pasted. */
export async function readFile(file: Blob): Promise<Read<Design>> {
  if (file.size > MAX_FILE_BYTES) return refuse({ code: 'fileTooLarge' });
  const json = readJson(await file.text());
  return json.ok ? readDesign(json.value) : json;
}
