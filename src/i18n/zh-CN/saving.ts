import type { Translation } from '../catalog';
import type * as english from '../saving';

export const savingText: Translation<typeof english.savingText> = {
  state: { saved: '已保存', saving: '保存中…', failed: '未保存' },
  failed: '无法保存你的修改',
  fault: {
    full: '浏览器存储已满。请删除旧的设计或对话，腾出空间。',
    blocked: '此浏览器禁用了 Baton 的存储，或无法使用它。',
    newer: '更新版本的 Baton 已在这里存有数据，此页面不会覆盖它们。请重新加载以更新。',
  },
  goOn: '你可以继续工作。关闭此标签页之前，请先下载你的数据。',
  download: '下载我的数据',
  clashed: '此设计已在别处被修改，与你的编辑冲突',
  keptApart: (name) => `两个版本都已保留。你的版本现在是设计“${name}”。`,
  ownVersion: (name) => `${name}（此标签页的版本）`,
};
