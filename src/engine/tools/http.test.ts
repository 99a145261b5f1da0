import type { RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveTool } from '../../../e2e/support/toolServer';
import type { ToolOfKind } from '../design/schema';
import { MAX_RESULT_CHARACTERS } from '../limits';
import { callHttp } from './http';
import { withServer } from './server';

async function start(listener: RequestListener) {
  const server = await serveTool(listener);
  onTestFinished(() => server.close());
  return server;
}

interface Options {
  method?: ToolOfKind<'http'>['method'];
  secret?: string;
  signal?: AbortSignal;
}

function call(origin: string, { method = 'GET', secret, signal }: Options = {}) {
  const url = `${origin}/w?city={{city}}`;
  const tool = { kind: 'http', name: 'weather', description: '', method, url } as const;
  return callHttp(
    tool,
    { city: '北 京' },
    { origin, secret },
    signal ?? new AbortController().signal,
  );
}

const failure = (words: string) => ({ ok: false, error: expect.stringContaining(words) });

test('a POST sends the arguments in the address and as JSON', async () => {
  const { origin, requests } = await start((request, response) => {
    void text(request).then((body) => response.end(body));
  });
  expect(await call(origin, { method: 'POST' })).toEqual({ ok: true, content: '{"city":"北 京"}' });
  expect(requests[0]).toMatchObject({
    url: '/w?city=%E5%8C%97%20%E4%BA%AC',
    headers: { 'content-type': 'application/json' },
  });
});

test.each([
  [200, 'k/"ey', 'Bearer k/"ey'],
  [401, 'Basic a2V5', 'Basic a2V5'],
])('a secret that comes back with status %i is taken out', async (status, secret, header) => {
  const { origin, requests } = await start(({ headers: { authorization = '' } }, response) => {
    const token = authorization.split(' ')[1]!;
    response
      .writeHead(status)
      .end(`${token} ${JSON.stringify(token)} ${encodeURIComponent(token)}`);
  });
  const output = await call(origin, { secret });
  expect(requests[0]?.headers.authorization).toBe(header);
  expect(output.ok ? output.content : output.error).toMatch(/\[secret] "\[secret]" \[secret]$/);
});

test('neither a redirect nor a client can reach another origin', async () => {
  const other = await start((_, response) => response.end());
  const { origin } = await start((_, response) => {
    response.writeHead(307, { Location: other.origin }).end();
  });
  expect(await call(origin, { secret: 'key' })).toEqual(failure('redirect'));
  const { signal } = new AbortController();
  const strayed = await withServer({ origin }, signal, ({ fetch }) => fetch(other.origin));
  expect(strayed).toEqual(failure('may only call'));
  expect(other.requests).toEqual([]);
});

test('an endless response is read only far enough to be cut', async () => {
  const { origin } = await start((_, response) => {
    const more = () => response.write('x'.repeat(100_000));
    response.on('drain', more);
    more();
  });
  const output = await call(origin);
  expect(output.ok && output.content.length).toBeGreaterThan(MAX_RESULT_CHARACTERS);
  expect(output.ok && output.content.length).toBeLessThan(1_000_000);
});

test.each<[string, RequestListener]>([
  ['status 204 and no content', (_, response) => response.writeHead(204).end()],
  ['status 404: No such city', (_, response) => response.writeHead(404).end('No such city')],
  ['not text', (_, response) => response.setHeader('Content-Type', 'image/png').end('PNG')],
  ['could not be reached', (request) => request.socket.destroy()],
  ['connection broke', ({ socket }, response) => response.write('half', () => socket.end())],
  [
    '晴',
    (_, response) =>
      response.setHeader('Content-Type', 'text/plain; charset=gbk').end(Buffer.from([0xc7, 0xe7])),
  ],
])('the model is told "%s"', async (words, listener) => {
  const { origin } = await start(listener);
  expect(JSON.stringify(await call(origin))).toContain(words);
});

test('a silent server is given up at the time limit, or at Stop', async () => {
  const stop = new AbortController();
  const { origin } = await start(() => stop.abort());
  expect(await call(origin, { signal: stop.signal })).toMatchObject({ ok: false });

  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const waiting = call(origin);
  vi.advanceTimersByTime(30_000);
  expect(await waiting).toEqual(failure('did not answer within 30 seconds'));
});
