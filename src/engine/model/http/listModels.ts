import { isJsonObject } from '../../json';
import type { Endpoint } from '../endpoint';
import { PRESETS } from '../presets';
import type { Failure } from '../reply';
import { textOf } from '../wire';
import { failureOfThrown } from './failures';
import { readWhole, send, type Transport } from './send';

export type Listing = { ids: string[] } | { failure: Failure };

/** The ids that a provider lists, in order of the alphabet. */
export async function listModels(
  endpoint: Endpoint,
  signal: AbortSignal,
  transport: Transport = {},
): Promise<Listing> {
  const headers = PRESETS[endpoint.provider].listHeaders?.(endpoint.key);
  try {
    const response = await send(endpoint, { path: '/models', headers, signal }, transport);
    const body = await readWhole(response);
    const listed = isJsonObject(body) ? body.data : body;
    if (!Array.isArray(listed)) return { failure: { kind: 'notAnApi', detail: '' } };
    const prefix = endpoint.provider === 'gemini' ? /^models\// : '';
    const ids = listed.filter(isJsonObject).map(({ id }) => textOf(id).replace(prefix, ''));
    return { ids: [...new Set(ids)].filter(Boolean).sort() };
  } catch (error) {
    return { failure: failureOfThrown(error, endpoint) };
  }
}
