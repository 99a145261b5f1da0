import { readFileSync } from 'node:fs';
import type { Baton } from './support/baton';
import { downloaded, openBystander, openTab } from './support/keeping';
import { expect, test } from './support/test';

// Made by the app at format version 1. If one stops opening, mend the app and never the fixture.
const fixture = (name: string) => readFileSync(`e2e/fixtures/v1/${name}`, 'utf8');

interface DatabaseDump {
  version: number;
  stores: {
    name: string;
    keyPath: string | null;
    indexes: { name: string; keyPath: string }[];
    records: { key: IDBValidKey; value: unknown }[];
  }[];
}

async function expectDesign(baton: Baton): Promise<void> {
  await expect(baton.page).toHaveTitle('Version 1 · 第一版 · Baton');
  await baton.button('Share').click();
  const { content } = await downloaded(baton.button('Download design'));
  const { baton: _version, ...design } = JSON.parse(fixture('design.baton.json'));
  expect(JSON.parse(content.toString())).toMatchObject(design);
  await expect(baton.alert.filter({ hasText: 'could not' })).toBeHidden();
}

async function expectConversation(baton: Baton): Promise<void> {
  await expect(baton.replies('Refunds').first()).toContainText('Shipped on Monday');
  await expect(baton.replies('张飞')).toBeVisible();
  await baton.expectActive('refunds');
}

test('a version 1 file opens', async ({ baton }) => {
  await baton.importFile('design.baton.json', fixture('design.baton.json'));
  await expectDesign(baton);
});

test('a version 1 link opens, with its conversation', async ({ context, appUrl }) => {
  const baton = await openTab(context, appUrl + fixture('link.txt').trim());
  await expectConversation(baton);
  await expectDesign(baton);
});

test('a version 1 database opens, with its conversation', async ({ context, appUrl }) => {
  const page = await openBystander(context, appUrl);
  await page.evaluate(async (text) => {
    const { version, stores } = JSON.parse(text) as DatabaseDump;
    const request = indexedDB.open('baton', version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, records } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        for (const { key, value } of records) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((opened) => (request.onsuccess = opened));
    request.result.close();
  }, fixture('database.json'));

  const baton = await openTab(context, appUrl);
  await expectConversation(baton);
  await expectDesign(baton);
});
