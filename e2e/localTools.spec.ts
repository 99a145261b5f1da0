import { containing, expect, test } from './support/toolBench';

const script = (name: string, body: string) => ({
  name,
  kind: 'script',
  code: `async function run(args, vars) {\n${body}\n}`,
});
const HEAVY = /sandbox\.worker|\.wasm|\/mcp-/;

test('scripts share variables, and the sandbox loads only for them', async ({ bench }) => {
  await bench.open(
    [
      { name: 'plain', result: 'Fixed.' },
      script('add', 'vars.total += await args.by; globalThis.kept = 1; return vars.total'),
      script('look', 'return [vars.total, typeof kept, typeof fetch, typeof indexedDB].join()'),
    ],
    { variables: { total: 1 } },
  );
  await bench.call('plain');
  expect(await bench.results()).toEqual(['Fixed.']);
  expect(bench.loaded.filter((url) => HEAVY.test(url))).toEqual([]);

  await bench.call({ name: 'add', args: { by: 2 } }, { name: 'add', args: { by: 4 } }, 'look');
  expect(await bench.results()).toEqual(['3', '7', '7,undefined,undefined,undefined']);
  expect(bench.loaded.filter((url) => url.endsWith('.wasm'))).toHaveLength(1);
  expect(bench.loaded.filter((url) => url.includes('/mcp-'))).toEqual([]);
});

test('each broken script gives a clear result, and the run goes on', async ({ bench }) => {
  const tools = [
    script('syntax', 'return 1 +;'),
    script('endless', 'for (;;);'),
    // One native step, during which QuickJS does not look at its deadline.
    script('stuck', 'return Array(2 ** 32 - 1).includes(1)'),
    script('greedy', 'const all = []; for (;;) all.push(new Uint8Array(1 << 20))'),
    script('deep', 'const f = () => f() + 1; return f()'),
    script('nested', 'return JSON.parse("[".repeat(1e6))'),
    script('fine', 'const f = (n) => (n ? 1 + f(n - 1) : 0); return f(500)'),
  ];
  await bench.open(tools);
  await bench.call(...tools.map(({ name }) => name));
  expect(await bench.results()).toEqual(
    containing(
      'SyntaxError on line 2',
      'after 2 seconds',
      'after 2 seconds',
      'out of memory',
      'too deeply',
      'too deeply',
      '500',
    ),
  );
});

test('Stop ends a script, and the next one runs', async ({ bench, baton, page }) => {
  await bench.open([script('endless', 'for (;;);'), script('fine', 'return "Fine."')]);
  const starting = page.waitForEvent('worker');
  // Each ends at its time limit, so it takes many to be sure that one is running at the click.
  await bench.call(
    ...Array.from({ length: 30 }, (_, turn) => ({ name: 'endless', args: { turn } })),
  );
  const closing = (await starting).waitForEvent('close');
  await baton.button('Stop').click();
  await closing;
  await baton.idle();

  await bench.call('fine');
  expect(await bench.results()).toEqual(['Fine.']);
});

test('a sandbox that failed to load says so, and recovers', async ({ bench, page, context }) => {
  await bench.open([script('fine', 'return "Fine."')]);
  // A busy page's first call reaches the worker well after the worker has started.
  await page.evaluate(() => {
    window.Worker = class extends Worker {
      override postMessage(call: unknown) {
        setTimeout(() => super.postMessage(call), 500);
      }
    };
  });
  await context.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await bench.call('fine', 'fine');
  expect(await bench.results()).toEqual(containing('could not be loaded', 'Fine.'));
});

test('the person types the result of an ask tool, or declines', async ({ bench, baton, page }) => {
  await bench.open([
    { name: 'first', kind: 'ask' },
    { name: 'second', kind: 'ask' },
  ]);
  await bench.call('first', 'second');
  await page.getByLabel('Result of first').fill('六月');
  await baton.button('Submit').click();
  await expect(page.getByLabel('Result of second')).toBeVisible();
  await baton.button('Decline').click();
  expect(await bench.results()).toEqual(containing('六月', 'declined'));

  await bench.call('first');
  await expect(page.getByLabel('Result of first')).toBeVisible();
  await baton.button('Stop').click();
  await expect(page.getByLabel('Result of first')).toBeHidden();
});
