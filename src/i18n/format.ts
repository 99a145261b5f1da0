let locale = 'en';

export function formatFor(language: string): void {
  locale = language;
}

// Formatters are slow to build, so each is built on its first use in a locale.
function perLocale<Value>(build: () => Value): () => Value {
  const built: Record<string, Value> = {};
  return () => (built[locale] ??= build());
}

const numbers = perLocale(() => new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }));
const conjunctions = perLocale(() => new Intl.ListFormat(locale, { type: 'conjunction' }));
const disjunctions = perLocale(() => new Intl.ListFormat(locale, { type: 'disjunction' }));
const dates = perLocale(
  () => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }),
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
