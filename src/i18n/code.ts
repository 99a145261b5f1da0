import { NOTE_SENTENCES } from '../engine/code/export/notes';
import { catalog } from './catalog';
import { allOf, counted, formatNumber } from './format';
import { TARGET_NAMES } from './sdks';

const SUBJECTS_SHOWN = 6;

export const codeText = catalog('codeText', {
  target: 'Target',
  targets: TARGET_NAMES,
  download: 'Download code',
  project: 'Project zip',
  aboutProject: 'The code with its dependencies, a README and the cases as tests',
  projectFailed: 'The project could not be packed. Check your connection and try again.',
  copy: 'Copy',
  source: 'Exported source',
  size: (file: string, lines: number) => `${file} · ${counted(lines, 'line')}`,

  differences: 'Where this code differs from the design',
  // In English these are the sentences that the code itself carries.
  note: NOTE_SENTENCES,
  subjects(names: string[]) {
    const more = names.length - SUBJECTS_SHOWN;
    const shown =
      more > 1 ? [...names.slice(0, SUBJECTS_SHOWN), `${formatNumber(more)} more`] : names;
    return `: ${allOf(shown)}.`;
  },
});
