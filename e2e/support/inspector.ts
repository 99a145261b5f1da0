import { readFile } from 'node:fs/promises';
import { expect, type Locator } from '@playwright/test';
import type { Baton } from './baton';

/** The inspector's controls, by their exact labels. */
export class Inspector {
  readonly panel: Locator;

  constructor(readonly baton: Baton) {
    this.panel = baton.page.getByRole('tabpanel', { name: 'Inspector' });
  }

  field(label: string): Locator {
    return this.panel.getByLabel(label, { exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await this.panel.getByRole('button', { name, exact: true }).click();
  }

  async choose(label: string, option: string): Promise<void> {
    await this.field(label).selectOption({ label: option });
  }

  async unfold(title: string): Promise<void> {
    await this.panel.locator('details:not([open]) > summary', { hasText: title }).click();
  }

  async open(id: string): Promise<void> {
    await this.baton.node(id).click({ position: { x: 12, y: 8 } });
    await expect(this.panel.getByText(`id: ${id}`, { exact: true })).toBeAttached();
  }

  /** The design file as a person would download it. */
  async file(): Promise<Record<string, unknown>> {
    const { page } = this.baton;
    await this.baton.button('Share').click();
    const download = page.waitForEvent('download');
    await this.baton.button('Download design').click();
    const text = await readFile(await (await download).path(), 'utf8');
    await page.keyboard.press('Escape');
    return JSON.parse(text) as Record<string, unknown>;
  }
}
