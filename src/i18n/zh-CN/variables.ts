import type { JsonType } from '../../engine/json';
import type { Translation } from '../catalog';
import type * as english from '../variables';
import { zh } from './spacing';

const TYPES: Record<JsonType, string> = {
  null: 'JSON 值',
  boolean: 'true 或 false',
  number: '数字',
  string: '文本',
  array: 'JSON 列表',
  object: 'JSON 对象',
};

export const variablesText: Translation<typeof english.variablesText> = {
  intro: '此对话的共享状态。修改从下次请求起生效，不影响设计。',
  locked: '运行结束后才能再次修改。',
  none: '此设计没有变量。智能体在指令中用 {{name}} 读取变量，工具和交接可以为变量赋值。',
  define: '定义变量',
  start: '初始值',
  wrongType: (type) => zh`必须是${TYPES[type]}。`,
  changes: '变更记录',
  noChanges: '还没有任何变化。',
  byTool: (tool, agent) => `${tool}（${agent}）`,
  byHandoff: (from, to) => zh`交接${from} → ${to}`,
  byPerson: '你',
  setBy: (who) => zh`由${who}设置`,
};
