import { readFile } from 'node:fs/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { Baton } from './baton';

export async function openTab(context: BrowserContext, url: string): Promise<Baton> {
  const baton = new Baton(await context.newPage());
  await baton.page.goto(url);
  await expect(baton.message).toBeVisible();
  return baton;
}

/** A page of the app's origin on which the app does not run. */
export async function openBystander(context: BrowserContext, appUrl: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(`${appUrl}design.schema.json`);
  return page;
}

/** Makes every read and write wait, as on a very slow disk, until the result is called. */
export async function holdDatabase(
  context: BrowserContext,
  appUrl: string,
): Promise<() => Promise<void>> {
  const page = await openBystander(context, appUrl);
  await page.evaluate(
    () =>
      new Promise<void>((held) => {
        const request = indexedDB.open('baton');
        request.onsuccess = () => {
          const store = request.result.transaction('designs', 'readwrite').objectStore('designs');
          const stayBusy = (): void => {
            store.count().onsuccess = () => {
              held();
              stayBusy();
            };
          };
          stayBusy();
        };
      }),
  );
  return () => page.close();
}

export async function instructionsOf(baton: Baton, id: string): Promise<Locator> {
  await baton.node(id).click();
  return baton.page.getByRole('textbox', { name: 'Instructions' });
}

export async function openDesigns(baton: Baton): Promise<Locator> {
  await baton.button('Designs').click();
  return baton.page.getByRole('dialog', { name: 'Designs' });
}

export function rowsOf(dialog: Locator, list: 'Your designs' | 'Chats with this design'): Locator {
  return dialog.locator('section', { hasText: list }).getByRole('listitem');
}

export async function expectDesigns(baton: Baton, titles: string[]): Promise<void> {
  await expect(rowsOf(await openDesigns(baton), 'Your designs')).toContainText(titles);
  await expect(rowsOf(baton.page.getByRole('dialog'), 'Your designs')).toHaveCount(titles.length);
  await baton.page.keyboard.press('Escape');
}

export async function downloaded(button: Locator): Promise<{ name: string; content: Buffer }> {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
}

/** Leaves the Share dialog open. */
export async function linkOf(baton: Baton, withConversation = false): Promise<string> {
  await baton.button('Share').click();
  await baton.page.getByLabel('Include conversation').setChecked(withConversation);
  return baton.page.getByRole('textbox', { name: 'Link' }).inputValue();
}

export function packed(value: object | string): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return deflateRawSync(text).toString('base64url');
}

export function unpacked(link: string, field: 'd' | 'c'): string {
  const data = new URLSearchParams(new URL(link).hash.slice(1)).get(field) ?? '';
  return inflateRawSync(Buffer.from(data, 'base64url')).toString();
}

export async function paste(target: Locator, text: string): Promise<void> {
  await target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}
