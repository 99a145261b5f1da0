import type { Translation } from '../catalog';
import type * as english from '../pausing';
import { zh } from './spacing';

export const pausingText: Translation<typeof english.pausingText> = {
  breakpoint: '断点',
  breakpointHint: { agent: '每次调用此智能体之前暂停。', edge: '在此交接后的第一次调用之前暂停。' },
  startHere: '从这里开始对话',
  startHereHint: '从这里而不是入口开始新对话。',

  paused: (agent) => zh`已在调用${agent}之前暂停`,
  pausedHint: (isInsideTool) =>
    `${isInsideTool ? '这次请求在智能体工具内部，因此你现在发送的内容会加入主对话，而不是这次请求。' : '你现在发送的内容会加入这次请求。'}对设计的修改要到下一回合才生效。`,
  step: '单步',
  continue: '继续',

  playing: (agent) => zh`你正在扮演${agent ?? '主持人'}的模型`,
  sees: '它看到的内容',
  reply: '以模型的身份回复',
  replyHint: '写下它的回复，或选择一个工具…',
  answer: '回复',
  arguments: (tool) => zh`${tool}的参数`,
  call: (tool) => zh`调用${tool}`,
  back: '返回',
};
