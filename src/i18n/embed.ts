import { catalog } from './catalog';

export const embedText = catalog({
  openInBaton: 'Open in Baton',
});
