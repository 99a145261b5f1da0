import type { Translation } from '../catalog';
import type * as english from '../debugDialogs';
import { zh } from './spacing';

export const requestText: Translation<typeof english.requestText> = {
  title: (call) => zh`${call}的请求`,
  views: '请求的显示方式',
  view: { readable: '易读', json: '原始 JSON', changes: '变化' },
  system: '系统消息',
  noSystem: '无：该智能体没有指令。',
  messages: (count) => zh`${count}条消息`,
  tools: (count) => zh`${count}个工具`,
  settings: '设置',
  copyJson: '复制 JSON',
  copyCurl: '复制为 curl',
  curlHint: '该命令从 $API_KEY 读取密钥。',
  rebuilt: (then, now) => `这次调用由 Baton ${then} 发出。请求由 Baton ${now} 重建，可能有所不同。`,
  fromHistory: '这条回复是导入的。这里显示的是当前设计会发出的请求。',
  notSent: '此请求没有发给任何服务商。这里的 JSON 是 Chat Completions 服务器会收到的内容。',
  first: '这是同类调用中的第一次，没有可对比的内容。',
  since: (agent) => `与上一次调用（${agent}）相比：`,
  same: '没有变化。',
  newSystem: '新的系统消息',
  newSettings: '新的设置',
  toolsAdded: '新增的工具',
  toolsRemoved: '移除的工具',
  toolsChanged: '有变化的工具',
  messagesAdded: '新增的消息',
  messagesRemoved: '不再可见的消息',
};

export const forkText: Translation<typeof english.forkText> = {
  title: '修改后分叉',
  hint: '分支按当前的设计运行，原对话保持不变。',
  submit: '分叉',
  text: '改为这样说',
  result: (tool) => zh`让${tool}改为返回`,
  change: '修改什么',
  changes: { model: '换一个模型', handoff: '强制交接' },
  runsOn: '所用连接',
  demo: '离线演示',
  modelId: '模型 ID',
  modelHint: '本回合结束前，所有智能体都由它作答。',
  target: '交接给',
  input: '输入（JSON）',
  notAnObject: '必须是 JSON 对象。',
};

export const compareText: Translation<typeof english.compareText> = {
  title: '对比两个分支',
  current: '当前对话',
  other: '另一个对话',
  option: (title, when, kind) =>
    zh`${when}的${{ original: '原对话', fork: '分支', chat: '对话' }[kind]}：${title}`,
  open: '打开',
  alone: '此设计还没有其他对话。请在时间线中选中一次模型调用，从那里分叉。',
  firstDifference: '第一处差异',
  same: '两者完全相同。',
  showCommon: (count) => zh`显示之前相同的${count}步`,
  ends: '到此结束。',
};
