import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { Baton } from './support/baton';
import { serve } from './support/serve';
import { test as base, expect } from './support/test';

interface Site {
  url: string;
  /** The paths that the server was asked for. */
  asked: string[];
  /** Publishes a version whose chunks are all at new addresses, and removes the old ones. */
  release(): void;
  close(): Promise<void>;
}

const SUB_PATH = '/an/app';
const NAMING_CHUNKS: Record<string, [file: string, type: string]> = {
  '/': ['index.html', 'text/html'],
  '/index.html': ['index.html', 'text/html'],
  '/serviceWorker.js': ['serviceWorker.js', 'text/javascript'],
};

const test = base.extend<{ site: Site }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
  site: async ({}, provide) => {
    const files = sirv('dist', { dev: true });
    const asked: string[] = [];
    let chunks = 'assets';
    const server = await serve((request, response) => {
      const path = request.url!.slice(SUB_PATH.length).split('?')[0]!;
      asked.push(path);
      const [file, type] = NAMING_CHUNKS[path] ?? [];
      if (file) {
        const text = readFileSync(`dist/${file}`, 'utf8')
          .replaceAll('assets/', `${chunks}/`)
          .replaceAll('"revision":"', `"revision":"${chunks}`);
        return void response.writeHead(200, { 'content-type': type }).end(text);
      }
      request.url = path.replace(/^\/(\w+)\//, (_, folder) =>
        folder === chunks ? '/assets/' : '/gone/',
      );
      files(request, response);
    });
    const release = () => void (chunks = 'next');
    const close = () => server.close();
    await provide({ url: `${server.origin}${SUB_PATH}/`, asked, release, close });
    await close();
  },
});

test.use({ serviceWorkers: 'allow' });
// Each test fetches the whole app, some twice.
test.slow();

async function openAndKeep(page: Page, site: Site): Promise<Baton> {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return new Baton(page);
}

const keptFiles = (page: Page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(opened.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url);
  });

const entryChunk = (page: Page) => page.locator('script[type=module]');
const notice = (page: Page, text: string) => page.getByRole('status').filter({ hasText: text });
const comeBack = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('with its server gone, the app loads, runs scripts and reaches a provider', async ({
  page,
  site,
  provider,
}) => {
  const baton = await openAndKeep(page, site);
  await expect(notice(page, 'new version')).toHaveCount(0);
  const session = await page.context().newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).manifest).toMatchObject({
    name: 'Baton',
    startUrl: site.url,
  });
  const kept = await keptFiles(page);
  await site.close();

  await page.goto(`${site.url}?from=bookmark`);
  await baton.send('I want a refund for my order');
  await expect(baton.replies('Refunds')).toContainText('simulated');

  const answeredByWorker: string[] = [];
  page.on('response', (response) => {
    if (response.fromServiceWorker()) answeredByWorker.push(response.url());
  });
  const tools = [{ name: 'sum', kind: 'script', code: 'function run() { return 6 * 7 }' }];
  const design = { agents: [{ id: 'clerk', tools: ['sum'] }], tools };
  await baton.importDesign(design);
  await provider.connect(page);
  provider.reply({ calls: ['sum'] }, ({ last }) => `It is ${last.content}.`);
  await baton.send('Go');
  await expect(baton.log).toContainText('It is 42.');

  expect(answeredByWorker).not.toEqual([]);
  expect(answeredByWorker.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(await keptFiles(page)).toEqual(kept);
});

test('an update waits for the run and for other tabs, and keeps the work', async ({
  page,
  context,
  site,
  provider,
}) => {
  const baton = await openAndKeep(page, site);
  const other = await context.newPage();
  await other.goto(site.url);
  await provider.connect(page);
  const hold = provider.hold();
  provider.reply({ text: ['Before ', hold, 'and after.'] });
  await baton.send('Hello');
  await hold.reached;

  site.release();
  await comeBack(page);
  await expect(notice(page, 'new version')).toBeVisible({ timeout: 30_000 });
  await baton.button('Update now').click();
  await expect(notice(page, 'still running')).toBeVisible();
  hold.release();
  await expect(baton.replies()).toHaveText(/Before and after\./);
  await baton.idle();

  await comeBack(page);
  await baton.button('Update now').click();
  await expect(notice(page, 'another tab')).toBeVisible();
  // This dialog's chunk has not been loaded, and the server no longer has it.
  await new Baton(other).button('Share').click();
  await expect(other.getByRole('textbox', { name: 'Link' })).toHaveValue(/#d=/);
  await other.close();

  await baton.message.fill('Not sent yet');
  await expect(entryChunk(page)).toHaveAttribute('src', /assets\//);
  await comeBack(page);
  await baton.button('Update now').click();
  await expect(entryChunk(page)).toHaveAttribute('src', /next\//);
  await expect(baton.replies()).toHaveText(/Before and after\./);
  await expect(baton.message).toHaveValue('Not sent yet');
  expect((await keptFiles(page)).filter((url) => url.includes('/assets/'))).toEqual([]);
});

test('an update does not reload a page whose work could not be stored', async ({ page, site }) => {
  const baton = await openAndKeep(page, site);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await baton.button('Add agent').click();
  await expect(baton.alert).toBeVisible();
  site.release();
  await comeBack(page);
  await baton.button('Update now').click();
  await expect(notice(page, 'could not be stored')).toBeVisible();
});

test('only the full app registers, and only after the canvas shows', async ({ page, site }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const isRegistering = () => site.asked.includes('/serviceWorker.js');
  const baton = new Baton(page);

  await page.goto(site.url);
  await expect(baton.node('triage')).toBeAttached();
  expect(site.asked.filter((path) => /update|serviceWorker/.test(path))).toEqual([]);

  await page.goto(`${site.url}?embed`);
  await page.clock.resume();
  await expect(baton.alert).toBeVisible();
  await page.clock.fastForward(60_000);
  await page.waitForLoadState('networkidle');
  expect(site.asked.filter((path) => /update|serviceWorker/.test(path))).toEqual([]);

  await page.goto(site.url);
  await expect.poll(isRegistering).toBe(true);
});
