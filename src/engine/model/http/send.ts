import { parseJson } from '../../json';
import { urlOf, type Endpoint } from '../endpoint';
import { PRESETS } from '../presets';
import { ProviderError } from '../wire';

export interface Transport {
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** What the device itself is known to put in the way of an address. */
  obstacleTo?: (url: string) => Promise<'offline' | 'denied' | undefined>;
}

interface Sending {
  path: string;
  body?: object;
  headers?: Record<string, string>;
  signal: AbortSignal;
}

/** The one place that a key leaves from. Any further header would fail some provider's CORS. */
export function send(
  endpoint: Endpoint,
  { path, body, headers, signal }: Sending,
  { fetch: post = fetch }: Transport,
): Promise<Response> {
  return post(urlOf(endpoint, path), {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(endpoint.key && { authorization: `Bearer ${endpoint.key}` }),
      ...PRESETS[endpoint.provider].headers,
      ...headers,
    },
    body: body && JSON.stringify(body),
    redirect: 'manual',
    signal,
  });
}

/** The body as JSON, or else as text. Throws it as a `ProviderError` if the status is an error. */
export async function readWhole(response: Response): Promise<unknown> {
  const text = await response.text();
  const body = parseJson(text) ?? text;
  if (!response.ok) throw new ProviderError(body, response);
  return body;
}

export async function askForModels(
  endpoint: Endpoint,
  signal: AbortSignal,
  transport: Transport,
): Promise<unknown> {
  const headers = PRESETS[endpoint.provider].listHeaders?.(endpoint.key);
  return readWhole(await send(endpoint, { path: '/models', headers, signal }, transport));
}
