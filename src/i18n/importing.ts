import { catalog } from './catalog';

export const importText = catalog({
  refused: (file: string) => `${file} could not be imported`,
});
