import { expect, type Locator, type Page } from '@playwright/test';

/** The app by its Chinese names. */
export class ChineseBaton {
  readonly log: Locator;
  readonly message: Locator;
  readonly alert: Locator;

  constructor(readonly page: Page) {
    this.log = page.getByRole('log', { name: '对话记录' });
    this.message = page.getByRole('textbox', { name: '消息' });
    this.alert = page.getByRole('alert');
  }

  static async open(page: Page, url: string): Promise<ChineseBaton> {
    const baton = new ChineseBaton(page);
    await page.goto(url);
    await expect(baton.message).toBeVisible();
    return baton;
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async importDesign(design: object): Promise<void> {
    const buffer = Buffer.from(JSON.stringify({ baton: 1, name: '试验', ...design }));
    const file = { name: '设计.baton.json', mimeType: 'application/json', buffer };
    await this.page.getByLabel('导入文件').setInputFiles(file);
  }

  async send(text: string): Promise<void> {
    await this.message.fill(text);
    await this.message.press('Enter');
  }
}
