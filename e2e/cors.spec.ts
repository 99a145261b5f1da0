import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { launchOptions } from './support/chromium';
import { mcpTools } from './support/mcpServer';
import { openConnections } from './support/provider';
import { serve } from './support/serve';
import { containing, expect, test } from './support/toolBench';

// Playwright answers preflights itself while it intercepts requests. So nothing is intercepted here,
// and the launch flags alone keep the browser on this machine: no name resolves and no proxy is used.
const { args = [], ...options } = launchOptions();
test.use({ launchOptions: { ...options, args: [...args, '--no-proxy-server'] } });
test.beforeEach(({ context }) => context.unrouteAll());

test('a refused preflight, a redirect and a dead server are told apart', async ({
  baton,
  page,
  provider,
}) => {
  let allowed: string | undefined;
  const heard: string[] = [];
  const server = await serve(({ method, headers }, response) => {
    heard.push(headers.authorization ? `${method} with key` : `${method}`);
    if (allowed) {
      response.setHeader('access-control-allow-origin', '*');
      response.setHeader('access-control-allow-headers', allowed);
    }
    if (method === 'POST')
      response.writeHead(307, { location: `${provider.baseUrl}/chat/completions` });
    else response.setHeader('content-type', 'application/json');
    response.end('{"data":[]}');
  });
  const dialog = await openConnections(page);
  await provider.fill(dialog);
  const tryAt = async (baseUrl: string) => {
    await dialog.getByLabel('Base URL').fill(baseUrl);
    await baton.button('Test connection').click();
  };

  await tryAt(`${server.origin}/no-cors`);
  await expect(baton.alert).toContainText('does not let this page read it (CORS)');
  allowed = 'content-type';
  await tryAt(`${server.origin}/no-key-header`);
  await expect(baton.alert).toContainText('allow this page’s origin and the Authorization');
  expect(new Set(heard)).toEqual(new Set(['OPTIONS', 'GET']));

  allowed = 'content-type, authorization';
  await tryAt(`${server.origin}/moved`);
  await expect(baton.alert).toContainText('The address redirects');
  expect(provider.requests).toEqual([]);

  await server.close();
  await tryAt(server.origin);
  await expect(baton.alert).toContainText('could not be reached');

  provider.reply('Hello.', { calls: ['get_weather'] });
  await tryAt(provider.baseUrl);
  await expect(dialog.getByRole('status')).toContainText('It writes text and calls tools.');
});

test('a tool’s server must allow the page, and an mcp server need allow only the older protocol', async ({
  bench,
  baton,
}) => {
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => 'one' });
  await mcpTools().connect(transport);
  const asked: unknown[] = [];
  const server = await serve((request, response) => {
    if (request.url !== '/mcp') return void response.end('Not for pages.');
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-methods', '*');
    response.setHeader(
      'access-control-allow-headers',
      'content-type, mcp-session-id, mcp-protocol-version',
    );
    response.setHeader('access-control-expose-headers', 'mcp-session-id');
    if (request.method !== 'OPTIONS') return void transport.handleRequest(request, response);
    asked.push(request.headers['access-control-request-headers']);
    response.end();
  });
  await bench.open([
    { name: 'add', kind: 'mcp', server: `${server.origin}/mcp` },
    { name: 'closed', kind: 'http', url: server.origin },
  ]);
  await bench.call({ name: 'add', args: { a: 2, b: 3 } }, 'closed');
  await baton.button('Approve').click();
  expect(await bench.results()).toEqual(['5', ...containing('CORS')]);
  expect(asked[0]).toContain('mcp-method');
  await server.close();
});
