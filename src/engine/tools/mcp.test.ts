import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { expect, onTestFinished, test } from 'vitest';
import { mcpTools, serveMcp } from '../../../e2e/support/mcpServer';
import { serveTool, type ToolServer } from '../../../e2e/support/toolServer';
import type { JsonObject } from '../json';
import { callMcp, listTools } from './mcp';

function clientOf(server: ToolServer, secret?: string, { signal } = new AbortController()) {
  onTestFinished(() => server.close());
  const { origin } = server;
  const tool = { kind: 'mcp', name: 'local', description: '', server: `${origin}/mcp` } as const;
  return {
    list: () => listTools(tool, { origin, secret }, signal),
    call: (name: string, args: JsonObject = {}) =>
      callMcp({ ...tool, tool: name }, args, { origin, secret }, signal),
  };
}

const failure = (words: string) => ({ ok: false, error: expect.stringContaining(words) });

test('lists the tools of a server and calls them side by side', async () => {
  const { list, call } = clientOf(await serveMcp());
  const listed = await list();
  expect(listed.ok && listed.value[0]).toMatchObject({
    name: 'add',
    description: 'Adds two numbers.',
    parameters: { required: ['a', 'b'] },
  });
  expect(await Promise.all([call('add', { a: 2, b: 3 }), call('add', { a: 1, b: 1 })])).toEqual([
    { ok: true, content: '5' },
    { ok: true, content: '2' },
  ]);
});

test('passes on what the server finds wrong', async () => {
  const { call } = clientOf(await serveMcp());
  expect(await call('fail')).toEqual(failure('The handbook is closed.'));
  expect(await call('add', { a: 'two' })).toEqual(failure('expected number'));
  expect(await call('subtract')).toEqual(failure('subtract'));
});

test('sends the secret and keeps it out of the result', async () => {
  const { call } = clientOf(await serveMcp(), 'sesame');
  expect(await call('whoami')).toEqual({ ok: true, content: 'You sent: Bearer [secret]' });
});

async function serveWithSession(tools = mcpTools()) {
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => 'one' });
  await tools.connect(transport);
  return serveTool((request, response) => void transport.handleRequest(request, response));
}

test('works with a server that keeps sessions, and ends the session', async () => {
  const server = await serveWithSession();
  expect(await clientOf(server).call('add', { a: 2, b: 3 })).toEqual({ ok: true, content: '5' });
  expect(server.requests.map(({ method }) => method)).toContain('DELETE');
});

test('refuses a result past the size limit', async () => {
  const tools = mcpTools();
  tools.registerTool('dump', {}, () => ({ content: [{ type: 'text', text: 'x'.repeat(5e6) }] }));
  expect(await clientOf(await serveWithSession(tools)).call('dump')).toEqual(failure('4 MB'));
});

test('Stop ends a call that the server never answers', async () => {
  const stop = new AbortController();
  const tools = mcpTools();
  tools.registerTool('hang', {}, () => new Promise(() => stop.abort()));
  const { call } = clientOf(await serveWithSession(tools), undefined, stop);
  expect(await call('hang')).toMatchObject({ ok: false });
});

test.each<[string, Parameters<typeof serveTool>[0]]>([
  ['could not be reached', (request) => request.socket.destroy()],
  ['redirect', (_, response) => response.writeHead(307, { Location: '/moved' }).end()],
  ['401', (_, response) => response.writeHead(401).end()],
  ['404', (_, response) => response.writeHead(404).end()],
  ['text/html', (_, response) => response.setHeader('Content-Type', 'text/html').end('<p>')],
])('the model is told "%s"', async (words, listener) => {
  const output = await clientOf(await serveTool(listener)).call('add');
  expect(output).toEqual(failure(words));
});
