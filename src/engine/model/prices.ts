import { calcPrice } from '@pydantic/genai-prices';
import { presetIdOf, PRESETS } from './presets';
import type { ModelIdentity, Usage } from './reply';

/**
 * The list price of one call in US dollars, or nothing if it is unknown. The list is large, so
 * import this file lazily. A model's name alone sets no price: any server can serve under it.
 */
export function costOf(identity: ModelIdentity, usage: Usage | undefined): number | undefined {
  const providerId = PRESETS[presetIdOf(identity.provider)].prices;
  if (!usage || !providerId) return undefined;
  const tokens = {
    input_tokens: usage.input,
    output_tokens: usage.output,
    cache_read_tokens: Math.min(usage.cachedInput ?? 0, usage.input),
  };
  try {
    const price = calcPrice(tokens, identity.model, { providerId });
    // The list also holds models that it has no prices for, which would come out as free.
    const isPriced = price && (price.total_price > 0 || identity.model.endsWith(':free'));
    return isPriced ? price.total_price : undefined;
  } catch {
    // Counts that make no sense, from a provider or a received log.
    return undefined;
  }
}
