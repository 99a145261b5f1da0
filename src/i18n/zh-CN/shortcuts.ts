import type { Translation } from '../catalog';
import type * as english from '../shortcuts';

export const shortcutText: Translation<typeof english.shortcutText> = {
  scope:
    '焦点在画布上时有效，在文本框中不生效。它们作用于所选项；若焦点随后移到了另一张卡片或连线，则作用于后者。',
  keys: { mod: 'Ctrl', macMod: '⌘', or: '或' },
  action: {
    inspect: '移到属性面板（按 Escape 返回）',
    addAgent: '添加智能体',
    group: '把所选项组成群聊',
    rename: '重命名',
    connect: '画一条交接，或移动连线的终点',
    connectBack: '画一条指向它的交接，或移动连线的起点',
    remove: '删除所选项',
    duplicate: '创建副本',
    selectAll: '全选',
    cancel: '取消操作或取消选择',
    tidy: '整理',
    fit: '适应画布',
    zoomIn: '放大',
    zoomOut: '缩小',
    undo: '撤销',
    redo: '重做',
    help: '显示此列表',
  },
  builtIn: {
    focus: { keys: 'Tab', does: '移到下一张卡片或下一条连线' },
    select: { keys: 'Enter', does: '选中并打开属性面板' },
    extend: { keys: 'Shift+Enter', does: '加入所选项' },
    move: { keys: '方向键', does: '移动所选项；未选中时移动视图' },
    copy: { keys: 'Mod+C', does: '复制' },
    cut: { keys: 'Mod+X', does: '剪切' },
    paste: { keys: 'Mod+V', does: '粘贴（可跨标签页）' },
    box: { keys: 'Shift+拖动', does: '框选' },
  },
};
