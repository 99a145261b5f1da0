import { formatPath, type Cause } from '../../engine/input/problem';
import { MAX_JSON_DEPTH, MAX_NESTING } from '../../engine/limits';
import type { Translation } from '../catalog';
import { clip, MAX_FILE_SIZE } from '../pieces';
import type * as english from '../problems';
import { zh } from './spacing';

const SYNTAX = {
  value: '缺少值',
  key: '缺少用双引号括起的键',
  colon: '缺少冒号',
  comma: '缺少逗号',
  unclosed: '括号没有闭合，或文件不完整',
  string: '引号中的文本含有换行或错误的转义，或缺少右引号',
  symbol: '这不是 JSON（键和文本须用半角双引号，标点也须为半角）',
};

const TYPES: Record<string, string> = {
  string: '文本',
  number: '数字',
  int: '整数',
  boolean: 'true 或 false',
  array: '列表',
  object: '对象',
  record: '对象',
};

const COUNTED = { agents: '个智能体', groups: '个群聊', handoffs: '条交接', items: '项' };

const REFERENTS = {
  agent: (id: string) => `ID 为“${id}”的智能体`,
  holder: (id: string) => `ID 为“${id}”的智能体或群聊`,
  holderName: (name: string) => `名为“${name}”的智能体或群聊`,
  member: (id: string) => `ID 为“${id}”的成员`,
  tool: (name: string) => `名为“${name}”的工具`,
};

const DUPLICATES = { id: 'ID', name: '名称', tool: '工具名' };

function cause(problem: Cause): string {
  switch (problem.code) {
    case 'emptyFile':
      return '文件是空的';
    case 'fileTooLarge':
      return `文件过大：上限为 ${MAX_FILE_SIZE}`;
    case 'syntax':
      return `第 ${problem.line} 行第 ${problem.column} 列：${SYNTAX[problem.fault]}`;
    case 'tooDeep':
      return zh`JSON 嵌套超过${MAX_JSON_DEPTH}层`;
    case 'reservedKey':
      return `“${problem.key}”不能用作键`;
    case 'repeatedKey':
      return `键“${clip(problem.key)}”出现了两次`;
    case 'notADesign':
      return '这不是 Baton 设计；设计是含有 "baton": 1 和 "agents" 的 JSON 对象';
    case 'tooNew':
      return `它的格式版本为 ${problem.version}，来自更新的 Baton；请更新 Baton 后再打开`;
    case 'missing':
      return problem.lookalike ? `缺少此项；“${problem.lookalike}”是不是拼错了？` : '缺少此项';
    case 'wrongType':
      return zh`应为${TYPES[problem.expected] ?? problem.expected}，实际是${TYPES[problem.found] ?? problem.found}`;
    case 'notOneOf':
      return `应为 ${problem.options.join('、')} 之一，实际是 ${clip(problem.found)}`;
    case 'empty':
      return '不能为空';
    case 'tooSmall':
      return zh`不能小于${problem.limit}`;
    case 'tooBig':
      return zh`不能大于${problem.limit}`;
    case 'tooMany':
      return zh`数量过多：上限为${problem.limit}${COUNTED[problem.what ?? 'items']}`;
    case 'badToolName':
      return `“${clip(problem.name)}”不是有效的工具名：请使用 1 到 64 个英文字母、数字、_ 或 -`;
    case 'invalid':
      return '此处的值无效';
    case 'duplicate':
      return `${DUPLICATES[problem.what]}“${clip(problem.name)}”已被使用`;
    case 'unknown': {
      const guess = problem.lookalike ? `；是不是想写“${clip(problem.lookalike)}”？` : '';
      return zh`没有${REFERENTS[problem.what](clip(problem.name))}${guess}`;
    }
    case 'groupAsSource':
      return `群聊“${problem.name}”不能发起交接；它的出口是 "then"`;
    case 'insideItself':
      return `“${problem.names[0]}”包含了它自己：${problem.names.join(' → ')}`;
    case 'nestedTooDeep':
      return zh`“${problem.name}”中的群聊或智能体工具嵌套超过${MAX_NESTING}层`;
  }
}

export const problemText: Translation<typeof english.problemText> = {
  cause,
  placeAndCause: (problem) =>
    problem.path.length > 0 ? `${formatPath(problem.path)}：${cause(problem)}` : cause(problem),
};
