import { containing, expect, test } from './support/toolBench';

test('an http tool asks once for each design and origin, until that is withdrawn', async ({
  bench,
  baton,
  page,
}) => {
  const server = await bench.serveTool(({ url }, response) => response.end(url));
  const tools = [{ name: 'weather', kind: 'http', url: `${server.origin}/cities/{{city}}` }];
  const weatherIn = (city: string) => ({ name: 'weather', args: { city } });
  await bench.open(tools);

  await bench.call(weatherIn('Oslo'));
  await expect(page.getByText(`Let weather call ${server.origin}?`)).toBeVisible();
  await baton.button('Deny').click();
  expect(await bench.results()).toEqual(containing('did not allow'));
  expect(server.requests).toEqual([]);

  await bench.call(weatherIn('a/b?c'), weatherIn('北京'), weatherIn('..'));
  await baton.button('Approve').click();
  expect(await bench.results()).toEqual(
    containing('/cities/a%2Fb%3Fc', '/cities/%E5%8C%97%E4%BA%AC', 'may not hold'),
  );

  await page.reload();
  await bench.call(weatherIn('Oslo'));
  expect(await bench.results()).toEqual(['/cities/Oslo']);

  await bench.open(tools);
  await bench.call(weatherIn('Oslo'));
  await expect(baton.button('Approve')).toBeVisible();
  expect(server.requests).toHaveLength(3);
  await baton.button('Approve').click();
  expect(await bench.results()).toEqual(['/cities/Oslo']);

  await baton.node('clerk').click();
  await page
    .getByRole('button', { name: /^weather/ })
    .first()
    .click();
  const allowed = page.getByRole('group', { name: 'Allowed origins' });
  await allowed.getByRole('button', { name: `Withdraw ${server.origin}` }).click();
  await expect(allowed).toContainText('None.');
  await expect(allowed).toBeFocused();
  await bench.call(weatherIn('Oslo'));
  await expect(baton.button('Approve')).toBeVisible();
  expect(server.requests).toHaveLength(4);
});

test('a secret goes to its origin only, and cookies go nowhere', async ({
  bench,
  baton,
  context,
  provider,
}) => {
  const other = await bench.serveTool((_, response) => response.end());
  const home = await bench.serveTool(({ url, headers }, response) => {
    if (url === '/moved') response.writeHead(307, { Location: other.origin });
    response.end(`You sent ${headers.authorization}`);
  });
  await context.addCookies([{ name: 'session', value: 'mine', url: home.origin }]);
  await bench.keepSecret('key', home.origin, 'open-sesame');
  const tools = [
    { name: 'echo', kind: 'http', method: 'POST', url: home.origin, auth: 'key' },
    { name: 'moved', kind: 'http', url: `${home.origin}/moved`, auth: 'key' },
    { name: 'elsewhere', kind: 'http', url: other.origin, auth: 'key' },
    { name: 'model_key', kind: 'http', url: other.origin, auth: 'Custom' },
  ];
  await bench.open(tools);
  await bench.call(...tools.map(({ name }) => name));
  await baton.button('Approve').click();

  expect(await bench.results()).toEqual(
    containing('You sent Bearer [secret]', 'redirect', 'another origin', 'No secret named'),
  );
  expect(home.requests.map(({ headers }) => [headers.authorization, headers.cookie])).toEqual([
    ['Bearer open-sesame', undefined],
    ['Bearer open-sesame', undefined],
  ]);
  expect(other.requests).toEqual([]);
  expect(JSON.stringify(provider.requests)).not.toContain('open-sesame');
});

test('a failing server and a long response give clear results', async ({ bench, baton }) => {
  const { origin } = await bench.serveTool(({ url, socket }, response) => {
    if (url === '/dead') socket.destroy();
    else if (url === '/empty') response.writeHead(204).end();
    else response.end('x'.repeat(6_000_000));
  });
  const names = ['dead', 'empty', 'long'];
  await bench.open([
    ...names.map((name) => ({ name, kind: 'http', url: `${origin}/${name}` })),
    { name: 'unset', kind: 'http' },
    { name: 'dead_mcp', kind: 'mcp', server: `${origin}/dead` },
  ]);
  await bench.call(...names, 'unset', 'dead_mcp');
  await baton.button('Approve').click();
  expect(await bench.results()).toEqual(
    containing('could not be reached', 'no content', '[Cut:', 'must start with', 'not be reached'),
  );
});

test('mcp tools call a real server, and load the client after consent', async ({
  bench,
  baton,
}) => {
  const { origin, url: server } = await bench.serveMcp();
  await bench.keepSecret('token', origin, 'open-sesame');
  const mcp = (name: string, tool?: string) => ({ name, tool, kind: 'mcp', server, auth: 'token' });
  await bench.open([mcp('sum', 'add'), mcp('whoami'), mcp('fail')]);
  await bench.call({ name: 'sum', args: { a: 2, b: 3 } }, 'sum', 'whoami', 'fail');
  const clients = () => bench.loaded.filter((url) => url.includes('/mcp-'));
  await expect(baton.button('Approve')).toBeVisible();
  expect(clients()).toEqual([]);
  await baton.button('Approve').click();
  expect(await bench.results()).toEqual(
    containing('5', 'expected number', 'Bearer [secret]', 'Error: The handbook is closed.'),
  );
  expect(clients()).toHaveLength(1);
});
