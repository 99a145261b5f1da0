import { isJsonObject, parseJson } from '../../json';
import type { Endpoint } from '../endpoint';
import type { Failure } from '../reply';
import { ProviderError, textOf } from '../wire';
import { LONGEST_READ, mask } from './mask';

type Cause = Pick<Failure, 'kind' | 'reason'>;

const OUT_OF_MONEY =
  /insufficient[_ ](quota|balance|credits?|funds)|credit[_ ]balance|(spend|spending|hard|usage)[_ ]limit|exceeded_current_quota|arrearage|available credits|"code":"?1113\b/i;
const DAILY_LIMIT = /per.?day|daily quota/i;
const BRIEF_LIMIT = /per.?(min|sec)/i;
const FREE_QUOTA_SPENT = /free (allocated )?(quota|tier)|arrearage/i;
export const BAD_KEY =
  /(invalid|incorrect|missing|expired)[\w -]{0,12}api.?key|api.?key[\w ]{0,12}(not valid|invalid|expired)|authentication_error/i;
const TOO_LONG =
  /context[_ ](length|size|window)|prompt is too long|input is too long|maximum (number of tokens|prompt length)|exceeded model token limit|range of input length|prompt exceeds max length|reduce the length of the messages|more than max tokens|prompt 超长/i;
const OVER_RATE_LIMIT = /request too large.{0,200}per min/i;
const NO_SUCH_MODEL = /not a valid model|invalid_model\b|model[_ ]not[_ ](found|exist)|模型不存在/i;
const NO_TOOLS =
  /(not|that) support (tools\b|tool (use|calling)|function calling)|(tools|tool (use|calling)|function calling)\W? (is|are) not (supported|enabled)|--enable-auto-tool-choice|requires --jinja/i;
const THROTTLED = /rate.?limit|slow_down|too many requests|resource_exhausted/i;
const WEB_PAGE = /^\s*<(!doctype|html|head|body|\?xml)/i;

/** Reads the body first and the status second, because providers disagree about statuses. */
export function failureOf({ body, response }: ProviderError, endpoint: Endpoint): Failure {
  const error = innermost(body);
  const status = response?.status ?? statusIn(error);
  // A browser gives a redirect that it has not followed the status 0.
  if (status === 0 || (status !== undefined && status >= 300 && status < 400)) {
    return { kind: 'network', reason: 'redirect', detail: '' };
  }
  if (typeof body === 'string' && WEB_PAGE.test(body)) {
    const title = /<title>([^<]*)/i.exec(body)?.[1] ?? '';
    const passing = status !== undefined && (status >= 500 || status === 429 || status === 413);
    const cause: Cause = passing ? byStatus(status) : { kind: 'notAnApi' };
    return withWait({ ...cause, detail: mask(title, endpoint), status }, response);
  }
  const said = (JSON.stringify(body) ?? '').slice(0, LONGEST_READ);
  const cause = byWords(said, status, endpoint) ?? byStatus(status);
  const keyless = cause.kind === 'key' && !endpoint.key && { reason: 'noKey' as const };
  return withWait(
    { ...cause, ...keyless, detail: mask(wordsOf(error), endpoint), status },
    response,
  );
}

function byWords(
  said: string,
  status: number | undefined,
  { provider, baseUrl }: Endpoint,
): Cause | undefined {
  if (said.includes('openrouter_in_flight_budget')) return { kind: 'throttled' };
  if (said.includes('tool_use_failed')) return { kind: 'server' };
  // Qwen says `insufficient_quota` of its limit per minute too.
  const isQwen = provider.startsWith('qwen') || baseUrl.includes('.aliyuncs.com');
  if ((isQwen ? FREE_QUOTA_SPENT : OUT_OF_MONEY).test(said)) return { kind: 'billing' };
  // Waiting a few seconds helps with neither of these.
  if (OVER_RATE_LIMIT.test(said)) return { kind: 'contextOverflow', reason: 'overRateLimit' };
  const isLimited = status === 429 || THROTTLED.test(said);
  const isDaily = DAILY_LIMIT.test(said) && !BRIEF_LIMIT.test(said);
  if (isDaily && (isLimited || status === 403)) return { kind: 'billing', reason: 'dailyLimit' };
  if (status === 402 || status === 429) return undefined;
  if (BAD_KEY.test(said)) return { kind: 'key' };
  if (TOO_LONG.test(said)) return { kind: 'contextOverflow' };
  if (NO_TOOLS.test(said) && !/parallel/i.test(said))
    return { kind: 'badRequest', reason: 'noTools' };
  if (NO_SUCH_MODEL.test(said)) return { kind: 'notFound' };
  if (status !== undefined) return undefined;
  if (isLimited || said.includes('insufficient_quota')) return { kind: 'throttled' };
  return /invalid_(request|prompt|encrypted)/.test(said) ? { kind: 'badRequest' } : undefined;
}

/** A failure inside a stream may have no status. The request was taken, so it is the server's. */
function byStatus(status = 500): Cause {
  if (status === 401) return { kind: 'key' };
  if (status === 402) return { kind: 'billing' };
  if (status === 403) return { kind: 'notFound', reason: 'forbidden' };
  if (status === 404 || status === 405) return { kind: 'notFound' };
  if (status === 413) return { kind: 'contextOverflow' };
  if (status === 429) return { kind: 'throttled' };
  return { kind: status >= 500 || status === 408 || status === 409 ? 'server' : 'badRequest' };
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

function wordsOf(error: unknown): string {
  if (!isJsonObject(error)) return textOf(error);
  const message = error.message ?? error.detail ?? error;
  const own = typeof message === 'string' ? message : JSON.stringify(message);
  // OpenRouter's own message is only "Provider returned error".
  const raw = isJsonObject(error.metadata) ? textOf(error.metadata.raw) : '';
  const passedOn = raw && wordsOf(innermost(parseJson(raw) ?? raw));
  const field = textOf(error.param);
  const place = field && !own.includes(field) ? ` (${field})` : '';
  return (passedOn ? `${own}: ${passedOn}` : own) + place;
}
