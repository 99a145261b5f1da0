import { urlOf, type Endpoint } from '../endpoint';
import type { Failure } from '../reply';
import { ProviderError } from '../wire';
import { BAD_KEY, failureOf } from './failures';
import { askForModels, type Transport } from './send';

const PROBE_MS = 5000;
const UNREACHED: Failure = { kind: 'network', detail: '' };

/** A browser tells a page nothing about a failed fetch, so the cause is found by asking again. */
export async function explainFailedFetch(
  endpoint: Endpoint,
  stop: AbortSignal,
  transport: Transport,
): Promise<Failure> {
  if (stop.aborted) return UNREACHED;
  const obstacle = await transport.obstacleTo?.(endpoint.baseUrl);
  if (obstacle) return { ...UNREACHED, reason: obstacle };
  const signal = AbortSignal.any([stop, AbortSignal.timeout(PROBE_MS)]);
  try {
    await askForModels(endpoint, signal, transport);
    return UNREACHED;
  } catch (error) {
    if (error instanceof ProviderError) {
      // OpenAI refuses a wrong key without CORS headers, except at its list of models. A gateway
      // may refuse that list to a good key, so only words about the key count.
      const failure = failureOf(error, endpoint);
      return failure.kind === 'key' && (failure.reason === 'noKey' || BAD_KEY.test(failure.detail))
        ? failure
        : UNREACHED;
    }
    return (await answers(endpoint, signal, transport))
      ? { ...UNREACHED, reason: 'cors' }
      : UNREACHED;
  }
}

/** Such a request needs no CORS. It has to follow redirects, so it goes without key and query. */
function answers(
  { baseUrl }: Endpoint,
  signal: AbortSignal,
  { fetch: get = fetch }: Transport,
): Promise<boolean> {
  const [url = ''] = urlOf({ baseUrl }, '/models').split('?');
  return get(url, { mode: 'no-cors', credentials: 'omit', cache: 'no-store', signal }).then(
    () => true,
    () => false,
  );
}
