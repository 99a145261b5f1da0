const LOCALE = 'en';

// Formatters are slow to build, so each is built on first use.
function once<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

const numbers = once(() => new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 1 }));
const conjunctions = once(() => new Intl.ListFormat(LOCALE, { type: 'conjunction' }));
const disjunctions = once(() => new Intl.ListFormat(LOCALE, { type: 'disjunction' }));
const dates = once(
  () => new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' }),
);

export function formatNumber(value: number): string {
  return numbers().format(value);
}

/** `counted(2, 'agent')` is "2 agents". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function allOf(items: string[]): string {
  return conjunctions().format(items);
}

export function anyOf(items: string[]): string {
  return disjunctions().format(items);
}

export function formatDate(epochMs: number): string {
  return dates().format(epochMs);
}
