import type { Translation } from '../catalog';
import type * as english from '../embed';

export const embedText: Translation<typeof english.embedText> = {
  openInBaton: '在 Baton 中打开',
};
