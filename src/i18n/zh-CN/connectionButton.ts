import type { Translation } from '../catalog';
import type * as english from '../connectionButton';

export const connectionButtonText: Translation<typeof english.connectionButtonText> = {
  demo: '离线演示',
  byHand: '扮演模型',
  prefix: '连接 ·',
  summary: (name, model) => `${name} · ${model}`,
  keyMissing: '缺少密钥',
  override: '所有智能体',
  notStored: '此浏览器无法存储你的连接，关闭标签页后它们就会丢失。',
};
