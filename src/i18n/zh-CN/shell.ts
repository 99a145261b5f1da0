import type { Translation } from '../catalog';
import type * as english from '../shell';

export const shellText: Translation<typeof english.shellText> = {
  product: 'Baton',
  untitled: '未命名设计',
  pageTitle: (design) => `${design} · Baton`,
  switchTheme: { dark: '切换到深色主题', light: '切换到浅色主题' },
  panels: '侧边栏',
  panel: { chat: '对话', inspector: '属性', variables: '变量', timeline: '时间线' },
  tabs: '工作区',
  tab: { design: '设计', test: '测试', code: '代码' },
  skip: '跳到输入框',
  resize: '下方面板的高度',
  emptyTimeline:
    '智能体工作时，每次模型调用、工具调用和交接都会显示在这里。选中一项即可查看请求或重新尝试。',
  newChat: '新对话',
  crashed: 'Baton 自身出了问题',
  notLoaded: 'Baton 的一部分未能加载',
  notLoadedHint: '请检查网络，或确认 Baton 的服务器仍在运行，然后重新加载。',
  noLanguage: '无法加载该语言。',
  reload: '重新加载',
};
