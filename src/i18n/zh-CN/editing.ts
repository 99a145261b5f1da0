import type { Translation } from '../catalog';
import type * as english from '../editing';
import { clip } from '../pieces';
import { allOf, zh } from './spacing';

export const editingText: Translation<typeof english.editingText> = {
  newAgent: '智能体',
  newGroup: '群聊',
  refused: '这项修改没有生效',
  notPasted: '无法粘贴剪贴板中的内容',
  modelsLeftOut: '粘贴的智能体会使用默认连接和模型，而不是它们原先指定的。',
  entryStays: (name) => zh`${name}是入口，不能删除`,
  chooseEntry: '请先把另一个智能体或群聊设为入口。',
  alsoDeleted: (tools, guardrails) =>
    zh`同时删除了${allOf([
      ...(tools.length > 0 ? [zh`${tools.length}个调用它的工具（${clip(tools.join('、'))}）`] : []),
      ...(guardrails > 0 ? [zh`${guardrails}条只针对它的护栏`] : []),
    ])}。`,
  lastAgent: '一个设计至少需要一个智能体。',
  alreadyLinked: (from, to) => zh`${from}已经有一条通向${to}的交接。`,
  everyoneReaches: '所有智能体已经可以互相交接。要自己连线，请先在全局设置中关闭此项。',
};

export const narrationText: Translation<typeof english.narrationText> = {
  cards: (count) => zh`${count}张卡片`,
  handoffs: (count) => zh`${count}条交接`,
  added: (items) => zh`已添加${allOf(items)}。`,
  removed: (items) => zh`已删除${allOf(items)}。`,
  selected: (items) => zh`已选中${allOf(items)}。`,
};
