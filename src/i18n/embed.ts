import { catalog } from './catalog';

export const embedText = catalog('embedText', {
  openInBaton: 'Open in Baton',
});
