import { isJsonObject, parseJson } from '../../json';
import type { Endpoint } from '../endpoint';
import type { Failure } from '../reply';
import { ProviderError, textOf } from '../wire';

const LONGEST_DETAIL = 600;
/** Far more than any error needs, and little enough that no pattern below can take long. */
const LONGEST_READ = 8000;

const OUT_OF_MONEY =
  /insufficient[_ ](quota|balance|credits?|funds)|credit[_ ]balance|(spend|spending|hard|usage)[_ ]limit|exceeded_current_quota|arrearage|available credits|"code":"?1113\b|PerDay|daily quota/i;
const FREE_QUOTA_SPENT = /free (allocated )?(quota|tier)|arrearage/i;
const BAD_KEY =
  /(invalid|incorrect|missing|expired)[\w -]{0,12}api.?key|api.?key[\w ]{0,12}(not valid|invalid|expired)|authentication_error/i;
const TOO_LONG =
  /context[_ ](length|size|window)|prompt is too long|input is too long|maximum (number of tokens|prompt length)|exceeded model token limit|range of input length|prompt exceeds max length/i;
const THROTTLED = /rate.?limit|slow_down|too many requests|resource_exhausted/i;
const WEB_PAGE = /^\s*<(!doctype|html|head|body|\?xml)/i;

/** Reads the body first and the status second, because providers disagree about statuses. */
export function failureOf({ body, response }: ProviderError, endpoint: Endpoint): Failure {
  const error = innermost(body);
  const status = response?.status ?? statusIn(error);
  if (typeof body === 'string' && WEB_PAGE.test(body)) {
    const title = /<title>([^<]{0,200})/i.exec(body)?.[1] ?? '';
    const passing = status !== undefined && (status >= 500 || status === 429 || status === 413);
    return withWait(
      { kind: passing ? kindByStatus(status) : 'notAnApi', detail: mask(title, endpoint), status },
      response,
    );
  }
  const said = (JSON.stringify(body) ?? '').slice(0, LONGEST_READ);
  const kind = kindByWords(said, status, endpoint) ?? kindByStatus(status);
  return withWait({ kind, detail: mask(messageOf(error), endpoint), status }, response);
}

/** For a request that is read whole, where anything but the provider's answer is a failed fetch. */
export function failureOfThrown(error: unknown, endpoint: Endpoint): Failure {
  return error instanceof ProviderError
    ? failureOf(error, endpoint)
    : { kind: 'network', detail: '' };
}

function kindByWords(
  said: string,
  status: number | undefined,
  { provider, baseUrl }: Endpoint,
): Failure['kind'] | undefined {
  if (said.includes('openrouter_in_flight_budget')) return 'throttled';
  if (said.includes('tool_use_failed')) return 'server';
  // Qwen says `insufficient_quota` of its limit per minute too.
  const isQwen = provider.startsWith('qwen') || baseUrl.includes('.aliyuncs.com');
  if ((isQwen ? FREE_QUOTA_SPENT : OUT_OF_MONEY).test(said)) return 'billing';
  if (status === 402 || status === 429) return undefined;
  if (BAD_KEY.test(said)) return 'key';
  if (TOO_LONG.test(said)) return 'contextOverflow';
  if (status !== undefined) return undefined;
  if (THROTTLED.test(said) || said.includes('insufficient_quota')) return 'throttled';
  return /invalid_(request|prompt|encrypted)/.test(said) ? 'badRequest' : undefined;
}

/** A failure inside a stream may have no status. The request was taken, so it is the server's. */
function kindByStatus(status = 500): Failure['kind'] {
  if (status === 401) return 'key';
  if (status === 402) return 'billing';
  if (status === 403 || status === 404 || status === 405) return 'notFound';
  if (status === 413) return 'contextOverflow';
  if (status === 429) return 'throttled';
  return status >= 500 || status === 408 || status === 409 ? 'server' : 'badRequest';
}

function withWait(failure: Failure, response: ProviderError['response']): Failure {
  const header = response?.headers.get('retry-after')?.trim();
  if (!header) return failure;
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isFinite(wait) ? { ...failure, retryAfterMs: Math.max(0, wait) } : failure;
}

/** Errors come bare, under `error`, or in a list. */
function innermost(body: unknown): unknown {
  if (Array.isArray(body)) return innermost(body[0]);
  return isJsonObject(body) && body.error && !body.message ? innermost(body.error) : body;
}

function statusIn(error: unknown): number | undefined {
  const code = isJsonObject(error) ? Number(error.code ?? error.status) : NaN;
  return code >= 400 && code < 600 ? code : undefined;
}

function messageOf(error: unknown): string {
  if (!isJsonObject(error)) return textOf(error);
  const message = error.message ?? error.detail ?? error;
  const own = typeof message === 'string' ? message : JSON.stringify(message);
  // OpenRouter's own message is only "Provider returned error".
  const raw = isJsonObject(error.metadata) ? textOf(error.metadata.raw) : '';
  const passedOn = raw && messageOf(innermost(parseJson(raw) ?? raw));
  const field = textOf(error.param);
  const place = field && !own.includes(field) ? ` (${field})` : '';
  return (passedOn ? `${own}: ${passedOn}` : own) + place;
}

/** Text from a provider, fit for a log that may be shared: no key, no address, not too long. */
function mask(text: string, { key, baseUrl }: Endpoint): string {
  const { host, hostname, search } = new URL(baseUrl);
  let masked = text;
  for (const secret of [key, encodeURIComponent(key), search.slice(1)]) {
    masked = replaceWhole(masked, secret, '[key]');
  }
  // Providers also quote a key with its middle starred out.
  masked = masked.slice(0, LONGEST_READ).replace(/[\w-]{2,24}\*{3,}[\w-]*/g, '[key]');
  for (const address of [baseUrl.replace(search, ''), host, hostname]) {
    masked = replaceWhole(masked, address, '[address]');
  }
  masked = masked.trim();
  return masked.length > LONGEST_DETAIL ? `${masked.slice(0, LONGEST_DETAIL)}…` : masked;
}

/** A short stand-in key such as "x" is masked only as a word, or no message would be readable. */
function replaceWhole(text: string, secret: string, label: string): string {
  if (secret.length >= 8) return text.replaceAll(secret, label);
  return text.replace(/[\w.:-]*\w/g, (word) => (word === secret ? label : word));
}
