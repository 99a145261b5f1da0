import { catalog } from './catalog';
import { allOf } from './format';

export const topBarText = catalog('topBarText', {
  designs: 'Designs',
  designsHint: 'Your designs, conversations and examples',
  import: 'Import',
  importFile: 'Import file',
  dropHere: 'Drop to import',
  share: 'Share',
  namesModels: (models: string[], more: number) =>
    `This design asks for ${allOf(more > 0 ? [...models, `${more} more`] : models)}. Its agents use your default connection and model until you accept.`,
  acceptModels: 'Accept',
});
