import type { Fault } from '../../engine/evals/import/fault';
import type * as english from '../cases';
import type { Translation } from '../catalog';
import { clip, MAX_FILE_SIZE } from '../pieces';
import { problemText } from './problems';
import { allOf, zh } from './spacing';

const COLUMNS_QUOTED = 6;

function quoted(text: string): string {
  return `“${clip(text)}”`;
}

function columns(names: string[]): string {
  const shown = allOf(names.slice(0, COLUMNS_QUOTED).map(quoted));
  return names.length > COLUMNS_QUOTED ? `${shown}…` : shown;
}

function cause(fault: Fault): string {
  switch (fault.code) {
    case 'noCases':
      return '文件中没有用例';
    case 'noHeader':
      return `用例表的表头须有“message”和“agent”两列；实际是${columns(fault.found)}`;
    case 'repeatedColumn':
      return `列${quoted(fault.name)}出现了两次`;
    case 'unknownKey':
      return `“expect”中没有${quoted(fault.name)}这个键`;
    case 'besideExpect':
      return `${quoted(fault.name)}同时出现在“expect”之内和之外`;
    case 'openQuote':
      return '引号没有闭合，或其后还有文字；在引号内，请把引号写成 ""';
    case 'extraCells':
      return zh`表头有${fault.columns}列，此行却有${fault.cells}个单元格；请给含有分隔符的文本加上半角双引号`;
    case 'notACase':
      return '应为形如 {"message": "…", "agent": "…"} 的对象';
    case 'noMessage':
      return '缺少消息';
    case 'noExpectation':
      return '缺少预期的智能体';
    case 'unknownAgent':
      return `没有 ID 或名称为${quoted(fault.name)}的智能体${fault.lookalike ? `；是不是想写${quoted(fault.lookalike)}？` : ''}`;
    case 'ambiguousAgent':
      return `${quoted(fault.name)}同时匹配${allOf(fault.ids.map(quoted))}；请给出确切的 ID`;
    case 'tooManyCases':
      return zh`用例过多：一个设计最多容纳${fault.limit}个`;
    case 'problem':
      return problemText.placeAndCause(fault.problem);
  }
}

export const casesText: Translation<typeof english.casesText> = {
  fault: ({ place, ...fault }) =>
    place
      ? zh`第${place.number}${place.unit === 'item' ? '项' : '行'}：${cause(fault)}`
      : cause(fault),
  designTooLarge: `加入这些用例后设计会过大：上限为 ${MAX_FILE_SIZE}`,
  added: (count) => zh`已添加${count}个用例`,
  removed: (count) => zh`已移除${count}个用例`,
  bringBack: '恢复',
  unread: (file, names) => zh`${file}中未读取的内容：${columns(names)}。`,
  startsAt: (file, agent) => zh`${file}中的用例从${agent}开始，因为只有它拥有这些函数。`,
  show: '查看用例',
  saved: {
    title: '已存为测试用例',
    expects: (agent) => zh`它的预期就是刚才的结果：由${agent}作答。`,
    rescued: '本回合触发了补救，所以用例只预期无需补救就能作答。应由谁作答，请在“测试”页中选择。',
    already: '本回合已经是测试用例了',
    noAnswer: '本回合没有回答，用例也就没有可预期的结果',
  },
};
