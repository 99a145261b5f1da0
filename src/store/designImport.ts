import { importText } from '../i18n/importing';
import { readDesigns } from '../storage/bundle';
import { adopt } from './adopt';
import type { ReadFile, RefusedFile } from './fileImport';
import { describeProblems, describeRefusal } from './refusals';
import { showToast } from './toasts';

export function importDesignFiles(files: ReadFile[]): RefusedFile[] {
  const refused: RefusedFile[] = [];
  const arrivals = files.flatMap(({ name, contents }) => {
    const read = readDesigns(contents);
    const lines = read.ok ? describeProblems(read.value.skipped) : describeRefusal(read);
    if (lines.length > 0) refused.push({ name, lines, inPart: read.ok });
    return read.ok ? read.value.arrivals : [];
  });
  adopt(arrivals);
  if (arrivals.length > 1) {
    const title = importText.imported(arrivals.length);
    showToast({ topic: 'imported', tone: 'info', title, lines: [importText.whereToFind] });
  }
  return refused;
}
