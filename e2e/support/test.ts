import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { Baton } from './baton';
import { Provider } from './provider';
import { isOwnServer, serve } from './serve';

/** The app is always tested under a sub-path, as a static host would serve it. */
const SUB_PATH = '/some/where';

interface Fixtures {
  baton: Baton;
  /** The strict mock. Script it, and call `connect(page)`. A refused request fails the test. */
  provider: Provider;
  /** A second one, at another address and with another key. */
  otherProvider: Provider;
}

// oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
async function strictProvider({}, provide: (provider: Provider) => Promise<void>): Promise<void> {
  const provider = await new Provider().start();
  await provide(provider);
  await provider.close();
  expect(provider.refusals, 'requests that the provider refused').toEqual([]);
}

export const test = base.extend<Fixtures, { appUrl: string }>({
  appUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
    async ({}, provide) => {
      const files = sirv('dist');
      const server = await serve((request, response) => {
        if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
        request.url = request.url.slice(SUB_PATH.length);
        files(request, response);
      });
      await provide(`${server.origin}${SUB_PATH}/`);
      await server.close();
    },
    { scope: 'worker' },
  ],

  context: async ({ context }, provide) => {
    const faults: string[] = [];
    context.on('weberror', (failure) => faults.push(String(failure.error().stack)));
    context.on('console', (line) => {
      if (line.text().includes('Content Security Policy')) faults.push(line.text());
    });
    await context.route(
      (url) => !isOwnServer(url),
      (route) => route.abort(),
    );
    await provide(context);
    expect(faults, 'uncaught errors and policy violations').toEqual([]);
  },

  baton: async ({ page, appUrl }, provide) => {
    const baton = new Baton(page);
    await page.goto(appUrl);
    await expect(baton.message).toBeVisible();
    await provide(baton);
  },

  provider: strictProvider,
  otherProvider: strictProvider,
});

export { expect };
