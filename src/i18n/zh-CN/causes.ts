import { nameOf } from '../../engine/design/graph';
import type { Design } from '../../engine/design/schema';
import type { Cause } from '../../engine/evals/results';
import type { Failure } from '../../engine/model/reply';
import type { Translation } from '../catalog';
import type * as english from '../causes';
import { explanationOf, providerSaid } from '../failures';
import { trailOf } from '../places';
import { allOf, zh } from './spacing';
import { transcriptText } from './transcript';

function explainFailure(failure: Failure): string {
  return explanationOf(failure).cause + providerSaid(failure, '：');
}

function explain(design: Design, cause: Cause): string {
  const name = (id: string): string => nameOf(design, id);
  const route = (ids: string[]): string => trailOf(ids, design);
  const call = (tool: string | null | undefined): string =>
    tool ? zh`先调用${tool}` : '不调用工具';
  switch (cause.kind) {
    case 'noMessages':
      return '此用例没有消息。';
    case 'noSuchAgent':
      return `设计中没有 ID 为“${cause.id}”的智能体或群聊。`;
    case 'unknownKey':
      return `“${cause.key}”不是用例可以预期的项目，或者写在了“expect”之外。`;
    case 'misspelt':
      return `没有名为“${cause.name}”的工具或交接。是不是想写“${cause.meant}”？`;
    case 'noStandIn':
      return zh`${cause.tool}是真实工具。请在用例中为它提供替代结果，或允许真实工具。`;
    case 'fallback':
      return zh`不得不由兜底${name(cause.to)}从${name(cause.from)}手中接手。`;
    case 'loop':
      return `不得不打断循环：${route(cause.cycle)}。`;
    case 'repeatedCall':
      return zh`不得不打断循环：${name(cause.agent)}反复调用${cause.tool}。`;
    case 'turnLimit':
      return '达到了每回合的调用上限。';
    case 'callCap':
      return '达到了本设备的模型调用上限。';
    case 'unknownTool':
      return `调用了未知的工具或目标：${cause.tool}。`;
    case 'notOffered':
      return `调用了未向它提供的 ${cause.tool}。`;
    case 'severalHandoffs':
      return `同时请求了多个交接：${allOf(cause.tools)}。`;
    case 'selectorFailed':
      return transcriptText.selectorFailed(name(cause.group));
    case 'stopScriptFailed':
      return transcriptText.stopScriptFailed(name(cause.group));
    case 'guardrailFailed':
      return transcriptText.guardrailFailed(cause.detail);
    case 'agent':
      return cause.actual === undefined
        ? zh`预期由${name(cause.expected)}作答，实际无人作答。`
        : zh`预期由${name(cause.expected)}作答，实际是${name(cause.actual)}。`;
    case 'path':
      return zh`预期路径为${route(cause.expected)}，实际为${route(cause.actual)}。`;
    case 'firstCall':
      return `预期：${call(cause.expected)}；实际：${call(cause.actual)}。`;
    case 'notCalled':
      return zh`从未调用${cause.tool}。`;
    case 'called':
      return zh`调用了不该调用的${cause.tool}。`;
    case 'contains':
      return `回复中没有“${cause.text}”。`;
    case 'blocked':
      return '护栏拦截了本回合。';
    case 'announced':
      return zh`${name(cause.agent)}说要交接，却没有执行。`;
    case 'provider':
      return explainFailure(cause.failure);
  }
}

export const causeText: Translation<typeof english.causeText> = { explain, explainFailure };
