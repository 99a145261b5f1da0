import { chromium, type Browser } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { execSync } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import sirv from 'sirv';
import { build } from 'vite';
import { launchOptions } from '../../e2e/support/chromium';
import { serve } from '../../e2e/support/serve';
import type { WireBody } from '../../src/engine/testing/strictRules';
import { MODEL, type Events } from '../replies';

export const BUILT = 'dist/site';

/** Both pages, a provider beside them, and a browser. */
export interface Site {
  origin: string;
  browser: Browser;
  /** Each workload sets what the provider answers, and over how long. */
  script: (request: WireBody) => { events: Events; ms?: number };
  close: () => Promise<void>;
}

let opened: Promise<Site> | undefined;

export function site(): Promise<Site> {
  return (opened ??= openSite());
}

export async function closeSite(): Promise<void> {
  await (await opened)?.close();
}

async function openSite(): Promise<Site> {
  // In a process of its own, so that what its plugins print stays out of the tables.
  execSync(`npx vite build --logLevel error --emptyOutDir --outDir bench/${BUILT}/baton`, {
    cwd: '..',
  });
  await build({
    root: 'floor',
    base: './',
    configFile: false,
    logLevel: 'error',
    plugins: [react()],
    build: { outDir: `../${BUILT}/floor`, emptyOutDir: true },
  });

  const files = sirv(BUILT);
  const server = await serve((request, response) => {
    if (request.url === '/v1/chat/completions') void stream(request, response);
    else if (request.url === '/v1/models') response.end(JSON.stringify({ data: [{ id: MODEL }] }));
    else files(request, response);
  });
  const made: Site = {
    origin: server.origin,
    browser: await chromium.launch(launchOptions()),
    script: () => ({ events: [] }),
    async close() {
      await made.browser.close();
      await server.close();
    },
  };

  async function stream(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { events, ms = 0 } = made.script((await json(request)) as WireBody);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const start = performance.now();
    for (const [index, event] of events.entries()) {
      const wait = start + (index * ms) / events.length - performance.now();
      if (wait > 0) await sleep(wait);
      response.write(event);
    }
    response.end();
  }
  return made;
}
