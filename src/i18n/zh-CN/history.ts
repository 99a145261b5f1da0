import type { Translation } from '../catalog';
import type * as english from '../history';
import { clip } from '../pieces';
import { zh } from './spacing';

export const historyText: Translation<typeof english.historyText> = {
  imported: (file) => zh`${file}已导入为此设计的一个对话。`,
  systemLeftOut: '其中的系统消息已略去：每个智能体使用自己的指令。',
  itemsLeftOut: (types) => `这些类型的条目已略去：${clip(types.join('、'))}。`,
  noUserMessage: '列表中没有用户消息',
};
