import type { LogEvent } from '../log/events';
import type { ModelIdentity, Usage } from '../model/reply';
import type { Spending } from './results';

export type Pricing = (model: ModelIdentity, usage: Usage | undefined) => number | undefined;

export function totalOf(parts: Iterable<Spending>): Spending {
  const total = { calls: 0, input: 0, output: 0, unmetered: 0, cost: 0, unpriced: 0 };
  const keys = Object.keys(total) as (keyof Spending)[];
  for (const part of parts) for (const key of keys) total[key] += part[key];
  return total;
}

export function spendingIn(events: LogEvent[], priceOf?: Pricing): Spending {
  const models = new Map<number, ModelIdentity>();
  const calls: Spending[] = [];
  for (const event of events) {
    if (event.type === 'request') models.set(event.request, event.model);
    const model = event.type === 'reply' && models.get(event.request);
    if (!model) continue;
    const { usage } = event;
    const cost = priceOf?.(model, usage);
    calls.push({
      calls: 1,
      input: usage?.input ?? 0,
      output: usage?.output ?? 0,
      unmetered: usage ? 0 : 1,
      cost: cost ?? 0,
      unpriced: cost === undefined ? 1 : 0,
    });
  }
  return totalOf(calls);
}
