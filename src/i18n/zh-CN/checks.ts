import type { Essential, Finding, Fix, SchemaFault } from '../../engine/design/checks/finding';
import { nameOf } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import { formatPath } from '../../engine/input/problem';
import type { Translation } from '../catalog';
import type * as english from '../checks';
import { ownerOf, trailOf, type Unnamed } from '../places';
import { allOf, zh } from './spacing';

const MOST_LISTED = 4;

const SCHEMA_FAULTS: Record<SchemaFault, string> = {
  notAnObjectSchema: '必须是 "object"，因为参数总是对象',
  notASchema: '必须是对象',
  unknownType: '必须是 string、number、integer、boolean、array、object 或 null',
  notAList: '必须是列表',
  notANumber: '必须是数字',
  badPattern: '不是有效的正则表达式',
  badReference: '指向的内容在此 Schema 中不存在',
};

const ESSENTIALS: Record<Essential, string> = {
  code: '脚本代码',
  url: '地址',
  server: '服务器地址',
  words: '要拦截的词',
  prompt: '对拦截内容的描述',
  text: '用于结束的关键词',
  order: '发言顺序',
};

const WHY_UNASKED = {
  entry: '入口一开始就能使用它，所以没有交接会请求批准。',
  waived: '最后一次交接被设为从不询问。',
  heldIndirectly: '发起方也持有它（但有防护），所以最后一次交接不会询问。',
};

const UNNAMED: Unnamed = {
  guardrail: (number) => zh`护栏${number}`,
  testCase: (name) => `测试用例“${name}”`,
  design: '此设计',
};

function some(names: string[]): string {
  if (names.length <= MOST_LISTED) return allOf(names);
  return zh`${names.slice(0, MOST_LISTED).join('、')}等${names.length}项`;
}

function finding(found: Finding, design: Design): string {
  const owner = ownerOf(found.path, design, UNNAMED);
  switch (found.code) {
    case 'unguarded':
      return zh`${some(found.tools)}不经任何防护就能用到`;
    case 'unknownKey':
      return zh`${owner}含有未知的键“${found.key}”`;
    case 'badSchema':
      return zh`${owner}的 JSON Schema 无法使用`;
    case 'undefinedRequirement':
      return zh`${owner}需要“${found.name}”，但它从未被赋值`;
    case 'changesType':
      return zh`${owner}把“${found.name}”设成了另一种类型`;
    case 'missingVariable':
      return zh`${owner}用到了 {{${found.name}}}，但它从未被赋值`;
    case 'missingTool':
      return zh`${owner}的指令要求调用${found.name}，但它没有这个工具`;
    case 'missingAgent':
      return zh`${owner}的指令要求交接给“${found.name}”，但对方不存在`;
    case 'missingHandoff':
      return zh`${owner}的指令要求交接给${nameOf(design, found.to)}，但没有这条交接`;
    case 'missingChoice':
      return zh`${owner}被强制调用${found.name}，但它没有这个工具`;
    case 'caseMissingAgent':
      return zh`${owner}用到的“${found.name}”不存在`;
    case 'caseMissingTool':
      return zh`${owner}预期调用的${found.name}不存在`;
    case 'caseStrayName':
      return zh`${owner}提到的${found.name}不是工具，也不是交接`;
    case 'falseAsText':
      return `“${found.name}”是文本，所以会被当作真`;
    case 'fallbackUnguarded':
      return zh`通向${nameOf(design, found.to)}的防护可以被绕过`;
    case 'alikeTargets':
      return zh`模型很难区分${some(found.targets.map((id) => nameOf(design, id)))}`;
    case 'unreachable':
      return zh`无法到达${owner}`;
    case 'noWayBack':
      return zh`${owner}没有返回的路径`;
    case 'emptyInstructions':
      return zh`${owner}没有指令`;
    case 'emptyGroup':
      return zh`${owner}没有成员`;
    case 'unfinished':
      return zh`${owner}还没填写完整`;
  }
}

function guess(lookalike: string | undefined): string {
  return lookalike ? `是不是想写“${lookalike}”？` : '';
}

function advice(found: Finding, design: Design): string {
  switch (found.code) {
    case 'unguarded':
      return `路径：${trailOf(found.trail, design)}。${WHY_UNASKED[found.because]}`;
    case 'unknownKey': {
      const effect = found.guard ? '会被忽略，起不到防护作用' : '会被忽略';
      return zh`${formatPath(found.path)}${effect}。${guess(found.lookalike)}`;
    }
    case 'badSchema':
      return zh`${formatPath(found.where)}${SCHEMA_FAULTS[found.fault]}。`;
    case 'undefinedRequirement':
      return `因此它永远不会提供给模型。${guess(found.lookalike)}`;
    case 'changesType':
      return '变量始终保持初始类型，所以这次赋值会失败。';
    case 'missingVariable':
      return `模型会原样收到花括号。${guess(found.lookalike)}`;
    case 'missingTool':
      return found.exists ? '智能体只能调用自己的工具。' : '没有叫这个名字的工具。';
    case 'missingAgent':
      return '模型可能会编造一次交接，随后失败。';
    case 'missingHandoff':
      return '智能体只能交接给与它有连线的目标。';
    case 'missingChoice':
      return '请更改“工具选择”。';
    case 'caseMissingAgent':
    case 'caseMissingTool':
      return '照现在这样，它无法通过。';
    case 'caseStrayName':
      return `用例的这一部分不起作用。${guess(found.lookalike)}`;
    case 'falseAsText':
      return '凡是需要它的地方都会放行。请把它的类型改为布尔值。';
    case 'fallbackUnguarded':
      return zh`它是兜底，所以${nameOf(design, found.from)}交接失败时也会转到它。`;
    case 'alikeTargets':
      return found.undescribed
        ? '它们没有描述，模型只能凭名称判断。'
        : '它们的描述用词相同。请写明各自的区别。';
    case 'unreachable':
      return zh`从${nameOf(design, design.entry)}出发，没有路径通向它。`;
    case 'noWayBack':
      return zh`无论用户接下来问什么，对话都不会再回到${nameOf(design, design.entry)}。`;
    case 'emptyInstructions':
      return '模型不知道自己该做什么。';
    case 'emptyGroup':
      return '不会有人发言。';
    case 'unfinished':
      return `还缺少${ESSENTIALS[found.field]}。`;
  }
}

function fix(offered: Fix, design: Design): string {
  switch (offered.code) {
    case 'renameKey':
      return `改为“${offered.to}”`;
    case 'removeKey':
      return '移除此键';
    case 'askOnCrossing':
      return '在这次交接时询问';
    case 'askAtEachCall':
      return '每次调用前询问';
    case 'addHandoff':
      return zh`添加${trailOf([offered.from, offered.to], design)}`;
    case 'giveTool':
      return '添加此工具';
    case 'defineVariable':
      return '添加此变量';
  }
}

export const checksText: Translation<typeof english.checksText> = {
  title: '检查',
  count: (count) => (count === 0 ? '检查通过' : zh`发现${count}个问题`),
  allClear:
    '没有发现问题。你编辑时，Baton 会查找走不通的路径、没有防护的工具、难以区分的目标和无效的名称。',
  more: (count) => zh`还有${count}项…`,
  danger: '不安全',
  warning: '警告',
  notFixed: (cause) => `无法这样修复：${cause}`,
  finding,
  advice,
  fix,
};
