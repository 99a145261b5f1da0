import { keywordsOf, type Keywords } from './words';

/** Words that go together, so that an agent called Billing is found by "I was charged twice". */
const TOPICS = [
  'refund return reimburse money broken damaged 退款 退货 退钱 破损 损坏',
  'sales price cost plan buy purchase upgrade discount quote cheap expensive, how much 销售 价格 购买 套餐 优惠 少钱',
  'billing invoice charge payment pay receipt 账单 发票 付款 扣费',
  'support technical tech error bug crash login password install, not working 技术 故障 报错 登录 密码 崩溃 闪退',
  'shipping delivery deliver parcel package track courier order 订单 物流 快递 发货',
  'booking book reservation reserve 预订 预约',
  'travel flight trip hotel 旅行 航班 酒店',
  'weather forecast rain temperature 天气 下雨 气温',
  'hours 营业 上班 下班',
  'exam course class timetable 考试 课程 教室',
  'proposal propose idea suggestion 提案 想法',
  'balance 余额',
  'math maths calculate calculator equation algebra 数学 计算',
].map(keywordsOf);

export const WEIGHT = { name: 3, description: 2, topic: 1 };

/** What an agent or a tool is for. */
export interface Remit {
  name: Keywords;
  description: Keywords;
}

export interface Match {
  score: number;
  /** The message's keywords that earned the score. */
  words: Keywords;
}

export function remitOf(name: string, description: string): Remit {
  return { name: keywordsOf(name), description: keywordsOf(description) };
}

export function match(message: Keywords, remit: Remit): Match {
  const found: Match = { score: 0, words: new Map() };
  // Later entries win, so each word counts once, at its greatest weight.
  const weights = new Map([
    ...relatedTo(remit).map((key) => [key, WEIGHT.topic] as const),
    ...[...remit.description.keys()].map((key) => [key, WEIGHT.description] as const),
    ...[...remit.name.keys()].map((key) => [key, WEIGHT.name] as const),
  ]);
  for (const [key, weight] of weights) {
    const word = message.get(key);
    if (word === undefined) continue;
    found.score += weight;
    found.words.set(key, word);
  }
  return found;
}

/** The option that fits best, and the first of them in a tie. Its score may be zero. */
export function bestMatch<Option extends { remit: Remit }>(
  message: Keywords,
  options: Option[],
): (Match & { option: Option }) | undefined {
  let best: (Match & { option: Option }) | undefined;
  for (const option of options) {
    const found = match(message, option.remit);
    if (!best || found.score > best.score) best = { ...found, option };
  }
  return best;
}

function relatedTo({ name, description }: Remit): string[] {
  return TOPICS.map((topic) => [...topic.keys()])
    .filter((keys) => keys.some((key) => name.has(key) || description.has(key)))
    .flat();
}
