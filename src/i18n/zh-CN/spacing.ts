import { formatNumber } from '../format';

const HAN = /\p{Script=Han}/u;
const WESTERN = /[\p{Script=Latin}\d_$%{}[\]]/u;

const conjunctions = new Intl.ListFormat('zh-CN', { type: 'conjunction' });
const disjunctions = new Intl.ListFormat('zh-CN', { type: 'disjunction' });

function join(before: string, after: string): string {
  const [last, first] = [before.slice(-1), after.slice(0, 1)];
  const meet = (HAN.test(last) && WESTERN.test(first)) || (WESTERN.test(last) && HAN.test(first));
  return meet ? `${before} ${after}` : before + after;
}

/**
 * Chinese sets Latin words and figures off with a space, and its own words with none. A name may
 * be either, so this tag decides at each value: "由 Sales 接手", but "由张飞接手".
 */
export function zh(words: TemplateStringsArray, ...values: (string | number)[]): string {
  const texts = values.map((value) => (typeof value === 'number' ? formatNumber(value) : value));
  return words.flatMap((word, place) => [word, texts[place] ?? '']).reduce(join);
}

function listed(format: Intl.ListFormat, items: string[]): string {
  return format.formatToParts(items).reduce((list, { value }) => join(list, value), '');
}

export function allOf(items: string[]): string {
  return listed(conjunctions, items);
}

export function anyOf(items: string[]): string {
  return listed(disjunctions, items);
}
