import { expect, type Locator, type Page } from '@playwright/test';
import { MockProvider } from '../mock/provider';

interface ConnectOptions {
  /** An option of the `Provider` list. Its address is replaced by the mock's. */
  preset?: string;
  model?: string;
  key?: string;
}

export async function openConnections(page: Page): Promise<Locator> {
  await page.getByRole('button', { name: /^Connection/ }).click();
  return page.getByRole('dialog');
}

/** The mock provider, with what a person does to reach it. */
export class Provider extends MockProvider {
  /** Fills in the open connection dialog. */
  async fill(dialog: Locator, options: ConnectOptions = {}): Promise<void> {
    await dialog.getByLabel('Provider').selectOption(options.preset ?? 'Custom');
    await dialog.getByLabel('Base URL').fill(this.baseUrl);
    await dialog.getByLabel('API key').fill(options.key ?? this.key);
    await dialog.getByLabel('Model').fill(options.model ?? this.model);
  }

  /** Makes this the page's default connection, through the dialog. */
  async connect(page: Page, options?: ConnectOptions): Promise<void> {
    const dialog = await openConnections(page);
    await this.fill(dialog, options);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toBeHidden();
  }
}
