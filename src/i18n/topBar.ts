import { catalog } from './catalog';

export const topBarText = catalog({
  import: 'Import',
  importFile: 'Import file',
});
