import type { Page } from '@playwright/test';
import { consentKey } from '../src/storage/consents';
import type { Baton } from './support/baton';
import {
  downloaded,
  expectDesigns,
  holdDatabase,
  instructionsOf,
  openBystander,
  openDesigns,
  openTab,
  rowsOf,
} from './support/keeping';
import { expect, test } from './support/test';
import { serveTool } from './support/toolServer';

const mark = (page: Page, text: string) =>
  page.getByRole('banner').getByText(text, { exact: true });

test('a reload in mid-run brings back the conversation and the active agent', async ({
  baton,
  page,
  provider,
}) => {
  const hold = provider.hold();
  provider.reply({ calls: ['transfer_to_refunds'] }, { text: ['One mo', hold] }, 'Still here.');
  await provider.connect(page);
  await baton.send('I want my money back');
  await hold.reached;
  await page.reload();
  await expect(baton.log).toContainText('I want my money back');
  await baton.expectActive('refunds');
  expect(provider.requests).toHaveLength(2);

  await baton.ask('Hello?');
  await page.reload();
  await expect(baton.replies('Refunds').last()).toContainText('Still here.');
  await baton.button('New chat').click();
  await page.reload();
  await baton.expectActive('triage');
  await expect(baton.replies()).toHaveCount(0);
});

test('a reload is no failure of a check, a tool or a summary, and nothing more is sent', async ({
  baton,
  page,
  provider,
}) => {
  const server = await serveTool(() => {});
  const design = {
    agents: [{ id: 'a', tools: ['post'] }, { id: 'b' }],
    handoffs: [{ from: 'a', to: 'b', context: { kind: 'summary' } }],
    tools: [{ name: 'post', kind: 'http', method: 'POST', url: server.origin }],
    guardrails: [{ on: 'input', kind: 'model', prompt: 'No insults.' }],
  };
  await baton.importDesign(design);
  await provider.connect(page);
  const reloadAfter = async (requests: number) => {
    await expect.poll(() => provider.requests.length).toBe(requests);
    await page.reload();
    await expect(baton.log.getByRole('status')).toContainText('going on in another tab');
    await expect(baton.log).not.toContainText(/blocked|failed|could not/);
    expect(provider.requests).toHaveLength(requests);
  };

  provider.reply({ text: ['AL', provider.hold()] });
  await baton.send('Hello');
  await reloadAfter(1);
  await expect(baton.message).toHaveValue('Hello');
  await expect(baton.button('Retry')).toBeHidden();

  provider.reply('ALLOW', { calls: ['post'] });
  await baton.message.press('Enter');
  await expect(baton.log).toContainText('waiting for you');
  await baton.button('Approve').click();
  await expect(baton.log).toContainText('running');
  await expect.poll(() => server.requests.length).toBe(1);
  await reloadAfter(3);
  await expect(baton.log).toContainText('cancelled');

  const transfer = { calls: ['transfer_to_b'] };
  provider.reply(transfer, { text: ['Key', provider.hold()] }, transfer, 'Key points.', 'Done.');
  await baton.button('Retry').click();
  await reloadAfter(5);
  await baton.button('Retry').click();
  await expect(baton.replies('b')).toContainText('Done.');
  expect(provider.requests[7]!.messages[0]!.content).toContain('Key points.');
  await server.close();
});

test('a reload loses nothing that the database has not taken yet', async ({
  baton,
  page,
  context,
  appUrl,
}) => {
  await baton.ask('What are your plans and prices?');
  const release = await holdDatabase(context, appUrl);
  await baton.ask('I want a refund for my order');
  await (await instructionsOf(baton, 'sales')).fill('Typed just now');
  await expect(mark(page, 'Saving…')).toBeVisible();
  await page.reload();
  await release();

  await expect(baton.log).toContainText(/plans and prices.*refund for my order/s);
  await baton.expectActive('refunds');
  await expect(await instructionsOf(baton, 'sales')).toHaveValue('Typed just now');
  const dialog = await openDesigns(baton);
  await expect(rowsOf(dialog, 'Your designs')).toHaveCount(1);
  await expect(rowsOf(dialog, 'Chats with this design')).toHaveCount(1);
});

test('designs and chats can be listed, renamed, duplicated, deleted and brought back', async ({
  baton,
  page,
}) => {
  await baton.ask('I want a refund for my order');
  await baton.button('New chat').click();
  await baton.ask('What are your plans and prices?');

  const dialog = await openDesigns(baton);
  const chats = rowsOf(dialog, 'Chats with this design');
  await expect(chats).toContainText(['plans and prices', 'refund']);
  await baton.button('Rename Support desk').click();
  await page.keyboard.type('Front desk');
  await page.keyboard.press('Enter');
  await baton.button('Duplicate Front desk').click();
  await expect(rowsOf(dialog, 'Your designs')).toContainText(['Front desk (copy)', 'Front desk']);

  const consents = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('consent')));
  const [id] = (await page.evaluate(() => sessionStorage.getItem('baton.bookmark')!)).split(' ');
  const keys = [id!, 'another'].map((designId) =>
    consentKey({ designId, origin: 'https://a.test' }),
  );
  for (const key of keys) await page.evaluate((each) => localStorage.setItem(each, 'yes'), key);
  await baton.button('Delete Front desk').click();
  await expect.poll(consents).toEqual([keys[1]]);
  await expect(page).toHaveTitle('Front desk (copy) · Baton');
  await expect(baton.button('Bring back Front desk')).toBeFocused();
  await page.keyboard.press('Escape');
  await openDesigns(baton);
  await baton.button('Bring back Front desk').click();
  await expect(page).toHaveTitle('Front desk · Baton');
  await baton.button('Delete What are your plans and prices?').click();
  await expect(chats).toHaveCount(1);
  await dialog.getByRole('button', { name: /^I want a refund/ }).click();
  await baton.expectActive('refunds');

  await (await openDesigns(baton)).getByRole('button', { name: /^Ping-pong/ }).click();
  await expect(page).toHaveTitle('Ping-pong · Baton');
  await (await openDesigns(baton)).getByRole('button', { name: 'New design' }).click();
  await expect(page.locator('.react-flow__node')).toHaveCount(1);
  await page.reload();
  await expectDesigns(baton, ['Untitled design', 'Ping-pong', 'Front desk (copy)', 'Front desk']);
});

test('leaving a design in mid-run closes the run in its own conversation', async ({
  baton,
  page,
  provider,
}) => {
  const hold = provider.hold();
  provider.reply({ text: ['Half a repl', hold] });
  await provider.connect(page);
  await baton.send('Hello');
  await expect(baton.log).toContainText('Half a repl');
  await baton.importDesign({ agents: [{ id: 'other' }] });
  await expect(baton.replies()).toHaveCount(0);
  await page.reload();
  await rowsOf(await openDesigns(baton), 'Your designs')
    .getByText('Support desk')
    .click();
  await expect(baton.replies('Triage')).toContainText('Half a repl');
});

test('a backup restores everything beside what is there, and without trust', async ({
  baton,
  page,
}) => {
  await baton.ask('I want a refund for my order');
  const agents = [{ id: 'a', model: 'costly-9' }];
  await baton.importDesign({ name: 'Second', agents });
  await baton.button('Accept').click();
  await openDesigns(baton);
  const { name, content } = await downloaded(baton.button('Export everything'));
  const backup = { name, mimeType: 'application/json', buffer: content };
  await page.getByLabel('Restore a backup').setInputFiles(backup);

  await expect(baton.button('Accept')).toBeVisible();
  await expectDesigns(baton, ['Second', 'Support desk', 'Second', 'Support desk']);
  await rowsOf(await openDesigns(baton), 'Your designs')
    .getByText('Support desk')
    .first()
    .click();
  await baton.expectActive('refunds');
});

/** This tab edits Sales while a second, which is returned, edits `agent`. Neither sees the other. */
async function editAtOnce(baton: Baton, appUrl: string, agent: string): Promise<Baton> {
  const context = baton.page.context();
  const other = await openTab(context, appUrl);
  const release = await holdDatabase(context, appUrl);
  await (await instructionsOf(baton, 'sales')).fill('From one');
  await (await instructionsOf(other, agent)).fill('From two');
  await release();
  return other;
}

test('two tabs keep both their edits, and undo takes back only its own', async ({
  baton,
  appUrl,
}) => {
  const other = await editAtOnce(baton, appUrl, 'refunds');
  await expect(await instructionsOf(other, 'sales')).toHaveValue('From one');
  await expect(await instructionsOf(baton, 'refunds')).toHaveValue('From two');

  await baton.button('Undo').click();
  await expect(await instructionsOf(other, 'sales')).toHaveValue(/choose a plan/);
  await baton.page.reload();
  await expect(await instructionsOf(baton, 'refunds')).toHaveValue('From two');
  await expectDesigns(baton, ['Support desk']);
});

test('two tabs that write one field at once keep both versions', async ({ baton, appUrl }) => {
  const other = await editAtOnce(baton, appUrl, 'sales');
  await expect(other.alert).toContainText('Both versions are kept');
  for (const [tab, text] of [
    [baton, 'From one'],
    [other, 'From two'],
  ] as const) {
    await tab.page.reload();
    await expect(await instructionsOf(tab, 'sales')).toHaveValue(text);
  }
});

test('a second tab follows a conversation, and two that continue it at once each keep their own', async ({
  baton,
  provider,
  context,
  appUrl,
}) => {
  await baton.ask('I want a refund for my order');
  const other = await openTab(context, appUrl);
  await baton.ask('What do your plans cost?');
  await expect(other.log).toContainText('What do your plans cost?');

  const hold = provider.hold();
  provider.key = '';
  await provider.connect(baton.page);
  provider.reply({ text: ['One', hold] }, 'Two');
  await baton.send('Said in the first tab');
  await hold.reached;
  await other.ask('Said in the second tab');
  hold.release();
  await baton.idle();
  await expect(rowsOf(await openDesigns(other), 'Chats with this design')).toHaveCount(2);
  for (const [tab, own, foreign] of [
    [baton, 'first', 'second'],
    [other, 'second', 'first'],
  ] as const) {
    await tab.page.reload();
    await expect(tab.log).toContainText(new RegExp(`refund for my order.*in the ${own} tab`, 's'));
    await expect(tab.log).not.toContainText(`in the ${foreign} tab`);
  }
});

test('with storage full the app goes on, offers a download, and catches up later', async ({
  baton,
  page,
  appUrl,
  context,
}) => {
  await expectDesigns(baton, ['Support desk']);
  await page.evaluate(() => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put')!;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    addEventListener('room', () => Object.defineProperty(IDBObjectStore.prototype, 'put', put));
  });
  await baton.ask('I want a refund for my order');
  await baton.button('New chat').click();
  await baton.ask('What are your plans and prices?');
  await expect(baton.alert).toContainText('storage is full');
  await expect(mark(page, 'Not saved')).toBeVisible();
  const { content } = await downloaded(baton.button('Download my work'));
  expect(JSON.parse(content.toString()).designs[0].conversations).toHaveLength(2);

  await page.evaluate(() => dispatchEvent(new Event('room')));
  await baton.ask('Thank you');
  await expect(mark(page, 'Saved')).toBeVisible();
  const other = await openTab(context, appUrl);
  await expect(rowsOf(await openDesigns(other), 'Chats with this design')).toHaveCount(2);
});

test('with all storage blocked the app works in memory and says so', async ({
  context,
  appUrl,
}) => {
  await context.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  });
  const baton = await openTab(context, appUrl);
  await expect(baton.alert).toContainText('blocks Baton’s storage');
  await baton.ask('I want a refund for my order');
  await baton.importDesign({ agents: [{ id: 'a' }] });
  await rowsOf(await openDesigns(baton), 'Your designs')
    .getByText('Support desk')
    .click();
  await baton.expectActive('refunds');
});

test('a newer Baton’s database is left as it is, and the open work is not lost', async ({
  baton,
  page,
  context,
  appUrl,
}) => {
  await baton.ask('I want a refund for my order');
  await expectDesigns(baton, ['Support desk']);
  const bystander = await openBystander(context, appUrl);
  await bystander.evaluate(
    () => new Promise((done) => (indexedDB.open('baton', 2).onsuccess = done)),
  );
  await openDesigns(baton);
  const { content } = await downloaded(baton.button('Export everything'));
  expect(JSON.parse(content.toString()).designs[0].conversations).toHaveLength(1);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('A newer Baton');

  const other = await openTab(context, appUrl);
  await expect(other.alert).toContainText('A newer Baton');
  await other.importDesign({ agents: [{ id: 'a' }] });
  await other.page.reload();
  await expect(other.node('a')).toBeVisible();
  expect(await bystander.evaluate(() => indexedDB.databases())).toEqual([
    { name: 'baton', version: 2 },
  ]);
});
