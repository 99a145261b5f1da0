import type { Translation } from '../catalog';
import { dollars, tally } from '../pieces';
import type * as english from '../timeline';
import { zh } from './spacing';

function duration(ms: number): string {
  return ms < 1000 ? zh`${Math.round(ms)}毫秒` : zh`${ms / 1000}秒`;
}

export const timelineText: Translation<typeof english.timelineText> = {
  calls: (count) => zh`${count}次模型调用`,
  handoffs: (count) => zh`${count}次交接`,
  tokens: (count, isPartial) =>
    count === undefined ? 'token 数未知' : zh`${isPartial ? '至少' : ''}${count}个 token`,
  cost: (amount, isPartial) =>
    amount === undefined ? '费用未知' : zh`${isPartial ? '至少' : ''}${dollars(amount)}`,
  duration,
  steps: '步骤',
  person: '你',

  callName: (agent, number) => zh`${agent}，第${number}次调用`,
  toolName: (tool) => zh`工具${tool}`,
  bar: {
    running: '…',
    reply: '回复',
    tools: (count) => (count === 1 ? '调用' : zh`${count}次调用`),
    crossed: (to) => `→ ${to}`,
    looped: () => '循环',
    lost: () => '无此目标',
    failed: '失败',
    stopped: '已停止',
    summary: '摘要',
    selection: '选人',
    guardrail: '护栏',
  },
  mark: {
    user: '你发了消息',
    steering: '你插了话',
    handoff: (from, to) => `交接：${from} → ${to}`,
    approved: '你已同意',
    denied: '你未同意',
    loop: '警告：出现循环',
    notice: '警告',
    blocked: '警告：文本被拦截',
  },

  deselect: '关闭此步骤',
  saw: '看到',
  messages: (count) => zh`${count}条消息`,
  chose: '选择',
  noTools: '没有工具',
  took: '耗时',
  firstToken: (ms) => zh`首个 token 用时${duration(ms)}`,
  used: '用量',
  usage: (input, output) => zh`输入${input}，输出${output}`,
  ranOn: '来源',
  source: { demo: '离线演示（模拟）', manual: '由你扮演', history: '导入的历史' },

  viewRequest: '查看请求',
  fork: '从这里分叉',
  forkWithChange: '修改后分叉…',
  keepCase: '存为测试用例',
  askAgain: (times) => zh`再问${times}次`,
  times: '次数',
  cancelSampling: '取消',
  sampled: (done, wanted) => `${done} / ${wanted}`,
  share: tally,
  decision: { answer: '自己作答', failure: '失败' },

  compare: '对比',
  export: '导出',
  exportTitle: '导出此对话',
  formats: {
    markdown: { name: 'Markdown', hint: '便于阅读，或粘贴到报告中。' },
    messages: { name: 'Chat Completions 消息', hint: '主对话的 JSON 列表，可以再导入 Baton。' },
    otlp: { name: 'OTLP JSON', hint: '每个回合一条 trace，遵循 OpenTelemetry GenAI 约定。' },
  },

  line: (line) => {
    switch (line.kind) {
      case 'user':
        return '你';
      case 'reply':
        return line.speaker;
      case 'tool':
        return `${line.tool}(${line.args})`;
      case 'handoff':
        return `${line.from} → ${line.to}`;
      case 'loop':
        return `已打断循环：${line.cycle.join(' → ')}`;
      case 'blocked':
        return '被护栏拦截';
      case 'failure':
        return `失败：${line.text}`;
    }
  },
};
