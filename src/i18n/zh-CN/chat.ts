import type { Translation } from '../catalog';
import type * as english from '../chat';
import { allOf, zh } from './spacing';

export const chatText: Translation<typeof english.chatText> = {
  conversation: '对话记录',
  message: '消息',
  placeholder: '给智能体发消息…',
  placeholderWhileRunning: '为正在运行的任务补充说明…',
  talkingTo: (name) => zh`正在与${name}对话`,
  send: '发送',
  stop: '停止',
  latest: '跳到最新',

  welcome: (entry) => zh`和${entry}说点什么`,
  welcomeHint: '在画布上看谁接手，展开交接看原因。',
  suggestions: '试一试',

  queued: '排队中 · 将在下次请求前加入',
  withdraw: '撤回',

  approve: '批准',
  deny: '拒绝',
  approveHandoff: (from, to) => zh`${from}想交接给${to}`,
  gains: (to, tools) => zh`${to}可以使用敏感工具${allOf(tools)}。`,
  approveTool: (agent, tool) => zh`${agent}想调用${tool}`,
  consent: (tool, origin) => zh`允许${tool}访问${origin}吗？`,
  consentHint: '模型填写的参数会发往该服务器。此设计只询问这一次。',
  consentSecret: (secret) => `每次调用都会带上凭据“${secret}”。`,
  typeResult: (tool) => zh`${tool}的结果`,
  resultHint: '输入工具返回的内容…',
  submitResult: '提交',
  declineResult: '不提供',

  context: (rule) => {
    if (rule?.kind === 'last') return zh`最近${rule.count}条消息`;
    return { full: '完整历史', text: '仅文本', summary: '摘要' }[rule?.kind ?? 'full'];
  },
};
