import type { Translation } from '../catalog';
import type * as english from '../update';

export const updateText: Translation<typeof english.updateText> = {
  ready: 'Baton 的新版本已就绪',
  waits: '关闭 Baton 的所有标签页后，它会自动生效。',
  apply: '立即更新',
  notYet: '暂时无法更新',
  obstacle: {
    running: '此标签页中还有任务在运行。请等它结束，或将它停止。',
    unsaved: '你的部分数据未能存储，重新加载会导致丢失。',
    undecided: '“测试”页中还有待处理的修复方案。请先接受或放弃。',
    otherTabs: '另一个标签页或窗口也打开了 Baton，仍需要当前版本。请先关闭它。',
  },
};
