import { catalog } from './catalog';

export const savingText = catalog('savingText', {
  state: { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' },
  failed: 'Your changes could not be saved',
  fault: {
    full: 'This browser’s storage is full. Delete old designs or conversations to make room.',
    blocked: 'This browser blocks Baton’s storage, or cannot use it.',
    newer:
      'A newer Baton has stored its work here, and this page will not overwrite it. Reload to update.',
  },
  goOn: 'You can go on working. Download your work before you close this tab.',
  download: 'Download my work',
  clashed: 'This design was changed elsewhere in a way that does not fit your edit',
  keptApart: (name: string) => `Both versions are kept. Yours is now the design “${name}”.`,
  ownVersion: (name: string) => `${name} (this tab’s version)`.trim(),
});
