import { expect, type Locator, type Page } from '@playwright/test';

/** The app as a person sees it, by the names on the screen. */
export class Baton {
  readonly log: Locator;
  readonly message: Locator;
  readonly alert: Locator;

  constructor(readonly page: Page) {
    this.log = page.getByRole('log', { name: 'Conversation' });
    this.message = page.getByRole('textbox', { name: 'Message' });
    this.alert = page.getByRole('alert');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  node(id: string): Locator {
    return this.page.locator(`.react-flow__node[data-id="${id}"]`);
  }

  replies(speaker?: string): Locator {
    return this.log.getByRole('article', { name: speaker, exact: true });
  }

  async expectActive(id: string): Promise<void> {
    await expect(this.node(id).locator('[aria-current="true"]')).toBeVisible();
  }

  async importFile(name: string, content: string | Buffer): Promise<void> {
    const file = { name, mimeType: 'application/json', buffer: Buffer.from(content) };
    await this.page.getByLabel('Import file').setInputFiles(file);
  }

  async importDesign(
    design: { agents: { id: string }[] } & Record<string, unknown>,
    patience?: { timeout: number },
  ): Promise<void> {
    const file = { baton: 1, name: 'Test design', ...design };
    await this.importFile('test.baton.json', JSON.stringify(file));
    await expect(this.page).toHaveTitle(`${file.name} · Baton`, patience);
  }

  /** Keys then count as following each other, however slow the machine is. Timers go on. */
  async stopClock(): Promise<void> {
    await this.page.clock.setFixedTime(Date.now());
  }

  /** A list that grows by each sentence that a screen reader is told from now on. */
  async listen(): Promise<string[]> {
    const heard: string[] = [];
    await this.page.exposeFunction('hear', (text: string) => heard.push(text));
    await this.page.locator('.sr-only[aria-live]').evaluate((region) => {
      const { hear } = window as unknown as { hear: (text: string) => void };
      new MutationObserver((changes) => {
        for (const line of changes.flatMap(({ addedNodes }) => [...addedNodes]))
          hear(JSON.parse(getComputedStyle(line as Element, '::before').content));
      }).observe(region, { childList: true });
    });
    return heard;
  }

  /** Sends a message and returns while the run goes on. */
  async send(text: string): Promise<void> {
    await this.message.fill(text);
    await this.message.press('Enter');
  }

  async idle(): Promise<void> {
    await expect(this.log).toHaveAttribute('aria-busy', 'false');
  }

  /** Sends a message and waits for the run to end. */
  async ask(text: string): Promise<void> {
    await this.send(text);
    await this.idle();
  }
}
