import { readDesign } from '../engine/design/readDesign';
import type { Design } from '../engine/design/schema';

export function readExample(file: unknown): Design {
  const read = readDesign(file);
  if (!read.ok) throw new Error(`A bundled example is broken: ${JSON.stringify(read.problems)}`);
  return read.value;
}
