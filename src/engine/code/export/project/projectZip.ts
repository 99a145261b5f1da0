import { strToU8, zipSync } from 'fflate';
import type { Design } from '../../../design/schema';
import type { CodeTarget } from '../features';
import { projectFiles } from './projectFiles';

export function projectZip(
  design: Design,
  target: CodeTarget,
  folder: string,
): Uint8Array<ArrayBuffer> {
  const files = Object.entries(projectFiles(design, target));
  const entries = files.map(([name, text]) => [`${folder}/${name}`, strToU8(text)] as const);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
