import { catalog } from './catalog';
import { counted, formatNumber } from './format';
import { MAX_FILE_SIZE } from './pieces';

export const importText = catalog('importText', {
  pasted: 'The pasted text',
  refused: (file: string) => `${file} could not be imported`,
  partlyRefused: (file: string) => `Parts of ${file} could not be imported`,
  severalRefused: (count: number) => `${counted(count, 'file')} could not be imported in full`,
  inFile: (file: string, problem: string) => `${file}: ${problem}`,
  notText: 'this is not UTF-8 text; save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")',
  notReadable: 'the browser could not read it; is it a folder, or has it moved?',
  designNotOpened: 'it was skipped, because the design that came with it did not open',
  more: (count: number) => `…and ${formatNumber(count)} more`,
  imported: (count: number) => `${counted(count, 'design')} imported`,
  whereToFind: 'The others are in the list behind the design’s title.',

  linkRefused: {
    design: 'This link could not be opened',
    conversation: 'The design opened, but its conversation could not',
  },
  linkFault: {
    cut: 'The link is cut short. Copy all of it, or ask for the file.',
    garbled: 'The link is garbled: it was changed on its way. Ask for it again, or for the file.',
    tooLarge: `The link is too large: it unpacks to more than ${MAX_FILE_SIZE}.`,
    tooNew: 'The link is too new for this version of Baton.',
    invalid: 'What the link holds is damaged.',
  },

  unreadable: {
    design: 'A stored design could not be opened',
    conversation: 'A stored conversation could not be opened',
  },
  leftAlone: 'It is left as it is, and “Export everything” includes it.',
});
