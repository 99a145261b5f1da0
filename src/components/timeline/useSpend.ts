import { useEffect } from 'react';
import { create } from 'zustand';
import type { CallStep } from '../../engine/debug/steps';
import { timelineText } from '../../i18n/timeline';

type CostOf = typeof import('../../engine/model/prices').costOf;

const usePrices = create((): { costOf?: CostOf } => ({}));
const costs = new WeakMap<CallStep, number | undefined>();

/** The price list is large, so it loads only once a call could have a price. */
function mayHavePrice({ request, reply }: CallStep): boolean {
  return reply?.usage !== undefined && (request.model.provider ?? 'custom') !== 'custom';
}

function total(amounts: (number | undefined)[]): [sum: number | undefined, isPartial: boolean] {
  const known = amounts.filter((amount) => amount !== undefined);
  const sum = known.length > 0 ? known.reduce((a, b) => a + b) : undefined;
  return [sum, known.length < amounts.length];
}

interface Spend {
  tokens: string;
  cost: string;
  isKnown: boolean;
  isPriced: boolean;
}

/** The tokens and the cost of some calls, in words. What is not known is never counted as 0. */
export function useSpend(calls: CallStep[]): Spend {
  const { costOf } = usePrices();
  const ended = calls.filter(({ reply }) => reply);
  const needsPrices = !costOf && ended.some(mayHavePrice);
  useEffect(() => {
    // If the list cannot be loaded, costs stay unknown.
    if (needsPrices)
      import('../../engine/model/prices').then(
        (prices) => usePrices.setState({ costOf: prices.costOf }),
        () => {},
      );
  }, [needsPrices]);

  const priceOf = (step: CallStep): number | undefined => {
    if (costOf && !costs.has(step)) costs.set(step, costOf(step.request.model, step.reply?.usage));
    return costs.get(step);
  };
  const tokens = total(
    ended.map(({ reply }) => reply?.usage && reply.usage.input + reply.usage.output),
  );
  const cost = total(ended.map(priceOf));
  return {
    tokens: timelineText.tokens(...tokens),
    cost: timelineText.cost(...cost),
    isKnown: tokens[0] !== undefined,
    isPriced: cost[0] !== undefined,
  };
}
