import { isJsonObject } from '../../json';
import type { Endpoint } from '../endpoint';
import type { Failure } from '../reply';
import { ProviderError, textOf } from '../wire';
import { explainFailedFetch } from './failedFetch';
import { failureOf } from './failures';
import { askForModels, type Transport } from './send';

export type Listing = { ids: string[] } | { failure: Failure };

/** The ids that a provider lists, in order of the alphabet. */
export async function listModels(
  endpoint: Endpoint,
  signal: AbortSignal,
  transport: Transport = {},
): Promise<Listing> {
  try {
    const body = await askForModels(endpoint, signal, transport);
    const listed = isJsonObject(body) ? body.data : body;
    if (!Array.isArray(listed)) return { failure: { kind: 'notAnApi', detail: '' } };
    const prefix = endpoint.provider === 'gemini' ? /^models\// : '';
    const ids = listed.filter(isJsonObject).map(({ id }) => textOf(id).replace(prefix, ''));
    return { ids: [...new Set(ids)].filter(Boolean).sort() };
  } catch (error) {
    if (error instanceof ProviderError) return { failure: failureOf(error, endpoint) };
    return { failure: await explainFailedFetch(endpoint, signal, transport) };
  }
}
