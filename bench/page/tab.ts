import type { CDPSession, Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isOwnServer } from '../../e2e/support/serve';
import { MODEL } from '../replies';
import { site } from './site';

export type PageName = 'baton' | 'floor';

/** Longer than any pause after which Baton does more work, such as its checks. */
const SETTLE_MS = 500;
/** Seldom, because the looking runs on the thread that is being timed. */
const POLL_MS = 100;
const GIVE_UP_MS = 120_000;

/** One of the two pages, in a browser profile of its own. */
export class Tab {
  constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
  ) {}

  /** The main thread's CPU time in ms, for some work and for whatever it leaves to be done later. */
  async cpuTime(work: () => Promise<unknown>, settleMs = SETTLE_MS): Promise<number> {
    await sleep(settleMs);
    const before = await this.metric('TaskDuration');
    await work();
    await sleep(settleMs);
    return ((await this.metric('TaskDuration')) - before) * 1000;
  }

  async metric(name: string): Promise<number> {
    const { metrics } = await this.cdp.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === name)!.value;
  }

  async until(expression: string, polling = POLL_MS): Promise<void> {
    for (const start = Date.now(); Date.now() - start < GIVE_UP_MS;) {
      await sleep(polling);
      if ((await this.cdp.send('Runtime.evaluate', { expression })).result.value === true) return;
    }
    throw new Error(`This never became true: ${expression}`);
  }

  /** Waits for the frame that shows the last input, so that the browser cannot merge it with the next. */
  async frame(): Promise<void> {
    await this.cdp.send('Runtime.evaluate', {
      expression: 'new Promise(requestAnimationFrame)',
      awaitPromise: true,
    });
  }

  /** Does all that is not the page's own work, and returns what chooses the file. */
  async fileChooser(content: object): Promise<() => Promise<void>> {
    const path = 'dist/input.json';
    writeFileSync(path, JSON.stringify(content));
    const input = await this.page.getByLabel('Import file').elementHandle();
    return () => input!.setInputFiles(path);
  }

  async import(content: object, agents: number): Promise<void> {
    await (
      await this.fileChooser(content)
    )();
    await this.untilNodes(agents);
  }

  untilNodes(count: number): Promise<void> {
    return this.until(`document.getElementsByClassName('react-flow__node').length === ${count}`);
  }

  /** Until the run has ended and the last reply ends with this text. */
  untilAnswer(ending: string, polling?: number): Promise<void> {
    const log = `document.querySelector('[role=log]')?.closest('[aria-busy=false]')`;
    const last = `[...${log}?.getElementsByTagName('article') ?? []].at(-1)`;
    return this.until(`${last}?.textContent.endsWith(${JSON.stringify(ending)})`, polling);
  }

  async connect(): Promise<void> {
    const { page } = this;
    await page.getByRole('button', { name: /^Connection/ }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Provider').selectOption('Custom');
    await dialog.getByLabel('Base URL').fill(`${(await site()).origin}/v1`);
    await dialog.getByLabel('Model').fill(MODEL);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await dialog.waitFor({ state: 'hidden' });
  }
}

export async function inTab<Value>(
  name: PageName,
  work: (tab: Tab) => Promise<Value>,
  initScript = '',
): Promise<Value> {
  const { browser, origin } = await site();
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    locale: 'en',
    serviceWorkers: 'block',
  });
  try {
    const errors: Error[] = [];
    context.on('weberror', (failure) => errors.push(failure.error()));
    await context.route(
      (url) => !isOwnServer(url),
      (route) => route.abort(),
    );
    const page = await context.newPage();
    await page.addInitScript(initScript);
    const cdp = await context.newCDPSession(page);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.goto(`${origin}/${name}/`);
    await page.locator('.react-flow__node').first().waitFor();
    const value = await work(new Tab(page, cdp));
    assert.deepEqual(errors, []);
    return value;
  } finally {
    await context.close();
  }
}
