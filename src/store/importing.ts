import { importText } from '../i18n/importing';
import { problemText } from '../i18n/problems';
import { readFile } from '../storage/readFile';
import { newChat } from './conversation';
import { showDesign } from './design';
import { dismissToast, showToast } from './toasts';

export async function importFiles(files: File[]): Promise<void> {
  dismissToast('import');
  for (const file of files) {
    const read = await readFile(file);
    if (read.ok) {
      newChat();
      showDesign(read.value);
    } else {
      const lines = read.problems.map(problemText.placeAndCause);
      showToast({ topic: 'import', tone: 'error', title: importText.refused(file.name), lines });
    }
  }
}
