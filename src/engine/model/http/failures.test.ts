import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Endpoint } from '../endpoint';
import type { PresetId } from '../presets';
import { ProviderError } from '../wire';
import { failureOf } from './failures';

const ENDPOINT: Endpoint = {
  name: 'Work',
  provider: 'custom',
  api: 'chat',
  baseUrl: 'https://llm.example:8443/team/v1?token=abcdef12345',
  key: 'sk-live-0123456789',
  model: 'm',
};

function read(
  status: number | undefined,
  body: unknown,
  endpoint: Partial<Endpoint> = {},
  headers = {},
) {
  const response = status === undefined ? undefined : { status, headers: new Headers(headers) };
  return failureOf(new ProviderError(body, response), { ...ENDPOINT, ...endpoint });
}

const CASES: [PresetId, number | undefined, object | string, string][] = [
  ['openai', 429, { type: 'insufficient_quota', code: 'credit_balance_exhausted' }, 'billing'],
  [
    'openai',
    429,
    { code: 'rate_limit_exceeded', message: 'Add a payment method at /account/billing.' },
    'throttled',
  ],
  ['openai', 400, { code: 'context_length_exceeded' }, 'contextOverflow'],
  ['openai', undefined, { code: 'rate_limit_exceeded' }, 'throttled'],
  ['openai', undefined, { code: 'server_error' }, 'server'],
  ['openai', undefined, { code: 'invalid_prompt' }, 'badRequest'],
  ['anthropic', 400, 'Your credit balance is too low to access the API.', 'billing'],
  ['anthropic', 429, { type: 'enforced_spend_limit_reached' }, 'billing'],
  ['anthropic', 400, 'prompt is too long: 210000 tokens > 200000 maximum', 'contextOverflow'],
  ['anthropic', 529, 'Overloaded', 'server'],
  ['gemini', 400, 'API key not valid. Please pass a valid API key.', 'key'],
  [
    'gemini',
    429,
    {
      message: 'You exceeded your current quota, check your plan and billing.',
      details: [{ quotaId: 'RequestsPerMinute' }],
    },
    'throttled',
  ],
  [
    'gemini',
    429,
    { details: [{ quotaId: 'GenerateRequestsPerDayPerProject' }] },
    'billing dailyLimit',
  ],
  ['openrouter', 402, 'Insufficient credits.', 'billing'],
  ['openrouter', 402, { metadata: { limit_source: 'openrouter_in_flight_budget' } }, 'throttled'],
  ['openrouter', undefined, { code: 429 }, 'throttled'],
  ['deepseek', 402, 'Insufficient Balance', 'billing'],
  ['qwen', 400, { code: 'Arrearage' }, 'billing'],
  ['qwen', 429, { code: 'insufficient_quota', message: 'Allocated quota exceeded.' }, 'throttled'],
  [
    'qwen',
    429,
    { code: 'insufficient_quota', message: 'Free allocated quota exceeded.' },
    'billing',
  ],
  ['kimi', 429, { type: 'exceeded_current_quota_error' }, 'billing'],
  ['kimi', 429, { type: 'engine_overloaded_error' }, 'throttled'],
  ['glm', 429, { code: '1113', message: '余额不足' }, 'billing'],
  [
    'xai',
    429,
    'Your team has used all available credits or reached its monthly spending limit.',
    'billing',
  ],
  ['xai', 400, 'Incorrect API key provided.', 'key'],
  ['groq', 400, { code: 'tool_use_failed' }, 'server'],
  ['llamaCpp', 400, { type: 'exceed_context_size_error' }, 'contextOverflow'],
  ['llamaCpp', 503, 'Loading model', 'server'],
  ['openrouter', 429, 'Rate limit exceeded: free-models-per-day', 'billing dailyLimit'],
  ['groq', 429, 'Rate limit reached on tokens per day (TPD)', 'billing dailyLimit'],
  ['groq', 413, 'Request too large for m on tokens per minute', 'contextOverflow overRateLimit'],
  ['openai', 429, 'Request too large for m on tokens per min', 'contextOverflow overRateLimit'],
  ['groq', 400, 'Please reduce the length of the messages or completion.', 'contextOverflow'],
  ['glm', 400, { code: '1261', message: 'Prompt 超长' }, 'contextOverflow'],
  ['openrouter', 400, 'x/y is not a valid model ID', 'notFound'],
  ['deepseek', 400, 'Model Not Exist', 'notFound'],
  ['mistral', 400, { type: 'invalid_model' }, 'notFound'],
  ['glm', 400, { code: '1211', message: '模型不存在' }, 'notFound'],
  ['ollama', 400, 'llama3 does not support tools', 'badRequest noTools'],
  ['openrouter', 404, 'No endpoints found that support tool use', 'badRequest noTools'],
  ['vllm', 400, '"auto" tool choice requires --enable-auto-tool-choice', 'badRequest noTools'],
  ['llamaCpp', 500, 'tools param requires --jinja flag', 'badRequest noTools'],
  ['custom', 429, 'Limit: 20 requests per minute and 1000 per day', 'throttled'],
  ['custom', 403, 'The daily quota is used up', 'billing dailyLimit'],
  ['custom', 400, 'Parallel function calling is not supported', 'badRequest'],
  ['deepseek', 400, 'This model does not support tool_choice', 'badRequest'],
  ['custom', 400, 'Invalid schema for function price_per_day', 'badRequest'],
  ['custom', 0, '', 'network redirect'],
  ['custom', 401, 'No.', 'key'],
  ['custom', 403, 'No.', 'notFound forbidden'],
  ['custom', 408, 'No.', 'server'],
  ['custom', 413, 'No.', 'contextOverflow'],
  ['custom', 422, 'No.', 'badRequest'],
];

test.each(CASES)('%s %s %j is %s', (provider, status, error, cause) => {
  const { kind, reason } = read(status, { error }, { provider });
  expect(reason ? `${kind} ${reason}` : kind).toBe(cause);
});

test('a key that was never sent is not called wrong', () => {
  expect(read(401, 'No.', { key: '' })).toMatchObject({ kind: 'key', reason: 'noKey' });
});

test.each([
  [{ error: { message: 'Words.' } }],
  [[{ error: { message: 'Words.' } }]],
  [{ error: 'Words.' }],
  [{ object: 'error', message: 'Words.' }],
  [{ detail: 'Words.' }],
  ['Words.'],
])('the provider’s words are found in %j', (body) => {
  expect(read(400, body).detail).toBe('Words.');
});

test('a web page is named by its title, and is retried only if it reports a passing fault', () => {
  const page = '<html><title>Bad Gateway</title><body>nginx</body></html>';
  expect(read(502, page)).toEqual({ kind: 'server', detail: 'Bad Gateway', status: 502 });
  expect(read(404, page).kind).toBe('notAnApi');
});

test('Retry-After is read as seconds or as a date', () => {
  const wait = (value: string) => read(429, '', {}, { 'retry-after': value }).retryAfterMs;
  expect([wait('1.5'), wait('Wed, 21 Oct 2015 07:28:00 GMT'), wait('soon')]).toEqual([
    1500,
    0,
    undefined,
  ]);
});

test('keys and addresses are masked', () => {
  const said = `sk-live-0123456789 or sk-live-****6789 at https://llm.example:8443/team/v1/x?token=abcdef12345 (llm.example)`;
  expect(read(401, said).detail).toBe('[key] or [key] at [address]/x?[key] ([address])');
  expect(read(401, 'Bad sk-live-01234... or abcdef12345').detail).toBe('Bad [key]... or [key]');
  expect(read(401, 'Unexpected key x.', { key: 'x' }).detail).toBe('Unexpected key [key].');
});

test('no part of a key is left where a long message is cut', () => {
  fc.assert(
    fc.property(fc.integer({ min: 550, max: 650 }), (length) => {
      const { detail } = read(401, `${'.'.repeat(length)}${ENDPOINT.key}${'a'.repeat(100_000)}`);
      expect(detail).not.toContain('sk-');
      const page = `<html><title>${'.'.repeat(length - 400)}${ENDPOINT.key}</title>`;
      expect(read(401, page).detail).not.toContain('sk-');
      expect(detail.length).toBeLessThan(700);
    }),
  );
});

test('any body at all gives a failure', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (body) => {
      expect(read(500, body)).toMatchObject({ kind: 'server', detail: expect.any(String) });
    }),
  );
});
