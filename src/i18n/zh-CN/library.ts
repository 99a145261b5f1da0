import type { Translation } from '../catalog';
import { formatDate } from '../format';
import type * as english from '../library';
import { zh } from './spacing';

export const libraryText: Translation<typeof english.libraryText> = {
  title: '设计库',
  create: '新建设计',
  blank: '未命名设计',
  firstAgent: '智能体 1',
  copyOf: (name) => `${name}（副本）`,

  yours: '你的设计',
  filter: '查找设计',
  noMatch: '没有匹配的设计。',
  aboutDesign: (agents, at) => zh`${agents}个智能体 · ${formatDate(at)}`,
  current: '已打开',
  rename: (name) => zh`重命名${name}`,
  newTitle: '设计的标题',
  duplicate: (name) => zh`创建${name}的副本`,
  delete: (name) => zh`删除${name}`,
  failed: '操作失败：浏览器存储已满或已被禁用。',

  chats: '此设计的对话',
  noChats: '还没有对话。对话一旦开始，就会保存在这里。',
  forkOf: (title) => `分支：${title}`,
  noMessage: '还没有消息',

  deleted: '已删除',
  aboutDeleted: '关闭或重新加载此标签页之前，这些内容都可以恢复。',
  kind: { design: '设计', chat: '对话' },
  bringBack: '恢复',
  bringBackOf: (name) => zh`恢复${name}`,

  examples: '示例',

  whereKept: '以上内容只保存在此浏览器中。',
  exportAll: '全部导出',
  restore: '从备份恢复',
};
