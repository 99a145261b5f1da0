import type { Translation } from '../catalog';
import type * as english from '../designer';
import { zh } from './spacing';

export const designerText: Translation<typeof english.designerText> = {
  describe: {
    open: '描述任务',
    task: '你希望智能体做什么？',
    example: '一家自行车店的客服：负责维修、订单和租赁。只有店长可以打折。',
    hint: '已连接的模型会起草智能体、交接、工具和测试用例，并作为新设计打开。',
    draft: '生成草稿',
    drafting: '正在起草…',
  },
  drafted: {
    title: '草稿已作为新设计打开',
    lines: (cases) => zh`其中的工具返回示例结果。有${cases}个由模型标注的用例等你核对。`,
  },

  propose: '生成用例',
  proposeHint: '让已连接的模型为未覆盖的连线，以及同级智能体之间的职责边界编写用例。',
  nothingNew: '模型生成的用例在设计中都已存在',
  asking: { proposal: '正在请模型生成用例…', fix: '正在请模型给出修复方案…' },

  fix: {
    suggest: '建议修复方案',
    hint: (calls) =>
      zh`请已连接的模型提出修改，再用修改后的设计运行全部用例：约${calls}次模型调用。`,
    title: '建议的修复方案',
    field: { description: '描述', instructions: '指令' },
    edit: (holder, field) => `${holder}：${field}`,
    rerunning: '正在用修复方案运行全部用例…',
    score: (before, after, total) => zh`通过数：修复前${before}/${total}，修复后${after}/${total}`,
    untouched: '在你接受之前，不会有任何改动。',
    stale: '其中有文本后来被编辑过，此方案已不再适用。',
    accept: '接受修复',
    discard: '放弃',
    applied: '修复已应用，可在“设计”标签页中撤销。',
  },

  setback: {
    needsModel: '此功能需要连接真实的模型。离线演示只会匹配词语，写不了设计、用例或修复方案。',
    connect: '连接模型',
    outdated: '这次运行之后，设计、用例或模型有过改动。请先重新运行测试。',
    invalid: '模型的回答无法使用，要求它修正后依然如此。没有任何改动。',
    cutOff: '模型的回答被截断了。请减少要求，或换用能输出更长内容的模型。',
  },
};
