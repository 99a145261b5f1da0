import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { chunk } from '../../../e2e/mock/chatStream';
import { LOOKUP, mockModel } from '../testing/mockModel';
import { listModels } from './http/listModels';
import type { Message } from './model';
import type { ModelReply } from './reply';
import { tryModel } from './tryModel';

const HI: Message = { role: 'user', content: 'Hi' };

function historyWith({ text, calls, replay }: ModelReply): Message[] {
  const results = calls.map(({ id }): Message => ({ role: 'tool', callId: id, content: 'Found.' }));
  return [HI, { role: 'assistant', content: text, calls, replay }, ...results];
}

describe.each(['custom', 'openai'] as const)('a reply from %s', (preset) => {
  test('is shown while it streams, and Stop keeps that much and hangs up', async () => {
    const { server, ask, deltas } = await mockModel(preset);
    const stop = new AbortController();
    server.reply({ text: ['Hel', server.hold(), 'lo'], calls: ['lookup'] });
    const asked = ask({}, stop.signal);
    await expect.poll(() => deltas).toEqual([{ kind: 'text', text: 'Hel' }]);
    stop.abort();
    expect(await asked).toEqual({ text: 'Hel', calls: [], finish: 'stopped' });
    await expect.poll(() => server.requests[0]?.aborted).toBe(true);
  });

  test.each([
    ['closes early', { end: 'cut' }, { finish: 'failed', failure: { kind: 'cut' } }],
    [
      'reports an error',
      { end: { error: { message: 'Upstream fell over.' } } },
      { finish: 'failed', failure: { kind: 'server', detail: 'Upstream fell over.' } },
    ],
    ['hits the token limit', { finish: 'length' }, { finish: 'length' }],
    ['is filtered', { finish: 'content_filter' }, { finish: 'filtered' }],
  ] as const)('that %s keeps its text and runs no call', async (_, ending, outcome) => {
    const { server, ask } = await mockModel(preset);
    server.reply({ reasoning: 'Hm.', text: 'So far', calls: ['lookup'], ...ending });
    const reply = await ask();
    expect(reply).toMatchObject({ text: 'So far', calls: [], ...outcome });
    expect(reply.replay).toBeUndefined();
  });

  test.each([
    ['a reset socket', { text: 'So far', end: 'reset' }, 'cut'],
    ['half an event', { events: ['{"choices":[{"del'] }, 'cut'],
    ['no events', { events: [] }, 'cut'],
    [
      'a web page',
      { status: 200, body: '<!doctype html><p>Hi', headers: { 'content-type': 'text/html' } },
      'notAnApi',
    ],
    [
      'plain text',
      { status: 200, body: 'It works', headers: { 'content-type': 'text/plain' } },
      'notAnApi',
    ],
    ['other JSON', { status: 200, body: '{"ok":true}' }, 'notAnApi'],
    [
      'an error under status 200',
      { status: 200, error: { code: 402, message: 'Pay.' } },
      'billing',
    ],
    ['a redirect', { status: 307, headers: { location: '/v1/models' } }, 'network'],
  ] as const)('that is %s fails', async (_, scripted, kind) => {
    const { server, ask } = await mockModel(preset);
    server.reply(scripted as Parameters<typeof server.reply>[0]);
    expect(await ask()).toMatchObject({ finish: 'failed', failure: { kind } });
  });

  test('is asked for without tool options when there are no tools', async () => {
    const { server, ask } = await mockModel(preset);
    server.reply('Hello.');
    await ask({ instructions: '', settings: { parallelToolCalls: true, toolChoice: 'required' } });
    expect(Object.keys(server.requests[0]!.raw).sort()).toEqual(
      preset === 'custom'
        ? ['messages', 'model', 'stream', 'stream_options']
        : ['include', 'input', 'model', 'store', 'stream'],
    );
  });
});

test.each([
  [
    'custom',
    {
      choices: [
        {
          message: {
            content: 'Whole.',
            tool_calls: [{ id: 'a', function: { name: 'f', arguments: '{}' } }],
          },
        },
      ],
    },
  ],
  [
    'openai',
    {
      status: 'completed',
      output: [
        { type: 'message', content: [{ text: 'Whole.' }] },
        { type: 'function_call', call_id: 'a', name: 'f', arguments: '' },
      ],
    },
  ],
] as const)('a %s server that ignores streaming is understood', async (preset, body) => {
  const { server, ask } = await mockModel(preset);
  server.reply({ status: 200, body: JSON.stringify(body) });
  expect(await ask()).toEqual({
    text: 'Whole.',
    calls: [{ id: 'a', name: 'f', arguments: '{}' }],
    finish: 'complete',
  });
});

test('a completed response needs no status of its own', async () => {
  const { server, ask } = await mockModel('openai');
  const output = [{ type: 'function_call', call_id: 'a', name: 'f' }];
  server.reply({ events: [{ type: 'response.completed', response: { status: null, output } }] });
  expect((await ask()).finish).toBe('complete');
});

test.each([
  ['in_progress', 'failed'],
  ['cancelled', 'failed'],
  ['incomplete', 'length'],
])('a response whose own status is %s runs no call', async (status, finish) => {
  const { server, ask } = await mockModel('openai');
  const response = { status, output: [{ type: 'function_call', call_id: 'a', name: 'f' }] };
  server.reply(
    { status: 200, body: JSON.stringify(response) },
    { events: [{ type: 'response.completed', response }] },
  );
  for (const reply of [await ask(), await ask()])
    expect(reply).toMatchObject({ finish, calls: [] });
});

test('silence ends a reply, and keep-alive comments are not silence', async () => {
  let write = (_text: string) => {};
  const body = new ReadableStream({
    start: (stream) => void (write = (text) => stream.enqueue(new TextEncoder().encode(text))),
  });
  const { ask } = await mockModel('custom', { fetch: async () => new Response(body) });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const settled = vi.fn();
  void ask().then(settled);

  write(`data: ${JSON.stringify(chunk({ content: 'So far' }))}\n\n`);
  for (let comments = 0; comments < 3; comments++) {
    await vi.advanceTimersByTimeAsync(4 * 60_000);
    write(': thinking\n\n');
  }
  expect(settled).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(6 * 60_000);
  expect(settled.mock.calls).toMatchObject([[{ text: 'So far', failure: { kind: 'stalled' } }]]);
  expect(vi.getTimerCount()).toBe(0);
});

describe('keys', () => {
  test('a request has two headers, and one without a key', async () => {
    const sent: unknown[] = [];
    const record = async (_: string, { headers }: RequestInit) => (
      sent.push(headers),
      new Response()
    );
    for (const key of ['secret', ''])
      await (await mockModel('custom', { fetch: record, endpoint: { key } })).ask();
    expect(sent).toEqual([
      { 'content-type': 'application/json', authorization: 'Bearer secret' },
      { 'content-type': 'application/json' },
    ]);
  });

  test('a wrong one that the browser hides behind a failed fetch is found out', async () => {
    const hiding = (url: string, init: RequestInit) =>
      url.endsWith('/models') ? fetch(url, init) : Promise.reject(new TypeError('Failed to fetch'));
    const wrong = await mockModel('openai', { fetch: hiding, endpoint: { key: 'sk-wrong-key' } });
    expect((await wrong.ask()).failure).toMatchObject({
      kind: 'key',
      detail: 'Incorrect API key provided: [key]',
    });
    const gateway = await mockModel('custom', {
      fetch: (url, init) =>
        url.endsWith('/models')
          ? Promise.resolve(new Response('Unauthorized', { status: 401 }))
          : hiding(url, init),
    });
    expect((await gateway.ask()).failure?.kind).toBe('network');
    const right = await mockModel('openai', { fetch: hiding });
    expect((await right.ask()).failure?.kind).toBe('network');
  });

  test('the request that tells CORS from a dead server carries nothing secret', async () => {
    const probes: [string, RequestInit][] = [];
    const refusing = async (url: string, init: RequestInit) => {
      if (init.mode !== 'no-cors') throw new TypeError('Failed to fetch');
      probes.push([url, init]);
      return new Response();
    };
    const endpoint = { baseUrl: 'https://llm.example/v1?token=secret', key: 'secret' };
    const { ask } = await mockModel('custom', { fetch: refusing, endpoint });
    expect((await ask()).failure).toMatchObject({ kind: 'network', reason: 'cors' });
    expect(JSON.stringify(probes)).toContain('/v1/models');
    expect(JSON.stringify(probes)).not.toContain('secret');
  });

  test('neither key nor address is in what gets logged', async () => {
    const { server, model, ask } = await mockModel();
    server.reply({ reasoning: 'Hm.', text: 'Hi.' });
    const logged = JSON.stringify([model.identity, await ask()]);
    expect(logged).toContain('issuer');
    expect(logged).not.toMatch(/sk-mock|127\.0\.0\.1/);
  });
});

describe('a refusal', () => {
  test('of a field drops it, and is remembered for that value only', async () => {
    const { server, ask } = await mockModel();
    server.replyWith(({ raw }) =>
      raw.temperature === 3 ? { status: 400, error: 'temperature is too high' } : 'Fine.',
    );
    for (const temperature of [3, 3]) {
      expect(await ask({ settings: { temperature } })).toMatchObject({
        text: 'Fine.',
        droppedFields: ['temperature'],
      });
    }
    expect((await ask({ settings: { temperature: 1 } })).droppedFields).toBeUndefined();
    expect(server.requests.map(({ raw }) => raw.temperature)).toEqual([3, undefined, undefined, 1]);
  });

  test('of a field that no one asked for is told once', async () => {
    const { server, ask } = await mockModel();
    const detail = [{ loc: ['body', 'stream_options'], msg: 'Extra inputs are not permitted' }];
    server.replyWith(({ raw }) =>
      raw.stream_options ? { status: 422, body: JSON.stringify({ detail }) } : 'Fine.',
    );
    expect((await ask()).droppedFields).toEqual(['stream_options']);
    expect((await ask()).droppedFields).toBeUndefined();
    expect(server.requests).toHaveLength(3);
  });

  test('of max_tokens renames the limit instead of lifting it', async () => {
    const { server, ask } = await mockModel();
    server.reply(
      { status: 400, error: "'max_tokens' is not supported. Use 'max_completion_tokens' instead." },
      'Fine.',
    );
    expect((await ask({ settings: { maxTokens: 9 } })).droppedFields).toBeUndefined();
    expect(server.requests[1]?.raw).toMatchObject({ max_completion_tokens: 9 });
  });

  test('of summaries keeps the effort', async () => {
    const { server, ask } = await mockModel('openai');
    const error = { message: 'Your organization must be verified.', param: 'reasoning.summary' };
    server.reply({ status: 400, error }, 'Fine.');
    await ask({ settings: { reasoning: 'low' } });
    expect(server.requests.map(({ raw }) => raw.reasoning)).toEqual([
      { effort: 'low', summary: 'auto' },
      { effort: 'low' },
    ]);
  });

  test('of a schema puts it in words', async () => {
    const { server, ask } = await mockModel('openai');
    server.reply(
      {
        status: 400,
        error: "'text.format' of type 'json_schema' is not supported with this model.",
      },
      '{}',
    );
    await ask({ output: { required: ['verdict'] } });
    expect(server.requests[1]?.raw.text).toBeUndefined();
    expect(server.requests[1]?.last.content).toContain('{"required":["verdict"]}');
  });

  test.each([
    [
      'openrouter',
      {
        message: 'Provider returned error',
        metadata: { raw: '{"error":{"message":"Invalid `signature` in `thinking` block"}}' },
      },
    ],
    [
      'openai',
      {
        code: 'invalid_encrypted_content',
        message: 'The encrypted content could not be verified.',
      },
    ],
  ] as const)(
    'of a stale signature by %s is resent without it, that once',
    async (preset, error) => {
      const { server, ask } = await mockModel(preset);
      server.profile = { ...server.profile, rules: [] };
      server.reply(
        { reasoning: 'Hm.', calls: ['lookup'] },
        { status: 400, error },
        'Fine.',
        'Fine.',
      );
      const messages = historyWith(await ask({ tools: [LOOKUP] }));
      expect(await ask({ messages })).toMatchObject({ text: 'Fine.' });
      await ask({ messages });
      const signed = server.requests.map(({ raw }) =>
        JSON.stringify(raw).includes(server.issued[0]!.seal),
      );
      expect(signed).toEqual([false, true, false, true]);
    },
  );

  test('of two user messages in a row merges them', async () => {
    const { server, ask } = await mockModel();
    server.reply(
      { status: 400, error: 'Conversation roles must alternate user/assistant/user/assistant/...' },
      'Fine.',
    );
    await ask({ messages: [HI, { role: 'user', content: 'Anyone?' }] });
    expect(server.requests[1]?.messages).toEqual([{ role: 'user', content: 'Hi\n\nAnyone?' }]);
  });

  test('that nothing can answer is not resent, and one that stays is not learnt from', async () => {
    const { server, ask } = await mockModel();
    server.replyWith(() => ({ status: 400, error: 'Bad temperature, signature or role.' }));
    expect((await ask()).failure).toMatchObject({ kind: 'badRequest', status: 400 });
    await ask({ settings: { temperature: 1 } });
    await ask({ settings: { temperature: 1 } });
    expect(server.requests.map(({ raw }) => raw.temperature)).toEqual([
      undefined,
      1,
      undefined,
      1,
      undefined,
    ]);
  });
});

test('a Responses turn goes back whole, or without its reasoning and ids once it is changed', async () => {
  const { server, ask } = await mockModel('openai');
  server.reply({ reasoning: 'Hm.', text: 'Looking.', calls: ['lookup'] }, 'Fine.', 'Fine.');
  const reply = await ask({ tools: [LOOKUP] });
  await ask({
    messages: historyWith({ ...reply, calls: [{ ...reply.calls[0]!, id: 'renamed' }] }),
  });
  await ask({ messages: [...historyWith({ ...reply, calls: [] }), HI] });
  expect(server.refusals).toEqual([]);
  expect(server.requests[1]?.raw.input).toMatchObject([
    HI,
    { type: 'reasoning' },
    { type: 'message', phase: 'commentary' },
    { type: 'function_call', call_id: 'renamed' },
    { type: 'function_call_output', call_id: 'renamed' },
  ]);
  expect(server.requests[2]?.raw.input).toEqual([
    HI,
    { role: 'assistant', content: 'Looking.' },
    HI,
  ]);
});

test('listed models are sorted, and lose the prefix that Gemini gives them', async () => {
  const { server, endpoint } = await mockModel('gemini');
  server.models = ['models/b', 'models/a', 'models/a'];
  expect(await listModels(endpoint, new AbortController().signal)).toEqual({ ids: ['a', 'b'] });
});

test.each([
  [['Hello.', { calls: ['get_weather'] }], { outcome: 'works', said: 'Hello.' }],
  [['Hello.', 'Sunny, I guess.'], { outcome: 'noToolCall' }],
  [['Hello.', { status: 400, error: 'No tools here.' }], { outcome: 'failed', step: 'tools' }],
  [[{}], { outcome: 'failed', step: 'text', failure: { kind: 'empty' } }],
])('a trial of %j', async (replies, trial) => {
  const { server, model } = await mockModel();
  server.reply(...replies);
  expect(await tryModel(model, new AbortController().signal)).toMatchObject(trial);
});
