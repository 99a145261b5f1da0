import type { Translation } from '../catalog';
import type * as english from '../topBar';
import { allOf, zh } from './spacing';

export const topBarText: Translation<typeof english.topBarText> = {
  designs: '设计库',
  designsHint: '你的设计、对话和示例',
  import: '导入',
  importFile: '导入文件',
  dropHere: '松开即可导入',
  share: '分享',
  namesModels: (models, more) =>
    zh`此设计指定了${allOf(more > 0 ? [...models, zh`另外${more}项`] : models)}。在你接受之前，它的智能体会使用你的默认连接和模型。`,
  acceptModels: '接受',
};
