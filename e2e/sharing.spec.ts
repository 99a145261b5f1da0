import { createHash } from 'node:crypto';
import { Baton } from './support/baton';
import {
  downloaded,
  expectDesigns,
  linkOf,
  openTab,
  packed,
  paste,
  unpacked,
} from './support/keeping';
import { serve } from './support/serve';
import { expect, test } from './support/test';

const small = { baton: 1, name: '客服 😀', agents: [{ id: 'a', name: '张飞' }] };

test('a link carries the conversation and no secret, runs nothing, and can be continued', async ({
  baton,
  page,
  provider,
  context,
}) => {
  provider.reply(
    { calls: ['transfer_to_b'] },
    { status: 400, error: `Bad request from ${provider.key} to ${provider.baseUrl}` },
    '你好, this is B.',
  );
  await provider.connect(page);
  await baton.importDesign({
    agents: [{ id: 'a' }, { id: 'b' }],
    handoffs: [{ from: 'a', to: 'b' }],
    guardrails: [{ kind: 'keywords', words: ['password'] }],
  });
  await baton.ask('My password is hunter2');
  await baton.ask('Pass me on');
  await baton.button('Retry').click();
  await expect(baton.replies('b').last()).toContainText('this is B');
  await baton.idle();

  // The link holds all of it, wherever a replay stands.
  await page.getByRole('slider').fill('1');
  const link = await linkOf(baton, true);
  await expect(page.getByRole('dialog')).toContainText('the text of 1 provider error');
  const file = await downloaded(baton.button('Download design'));
  expect(file.name).toBe('test-design.baton.json');
  expect(JSON.parse(unpacked(link, 'd'))).toEqual(JSON.parse(file.content.toString()));
  const sent = unpacked(link, 'd') + unpacked(link, 'c');
  for (const secret of ['hunter2', provider.key, new URL(provider.baseUrl).host]) {
    expect(sent).not.toContain(secret);
  }
  await page.getByLabel('Include conversation').uncheck();
  expect(await page.getByRole('textbox', { name: 'Link' }).inputValue()).toBe(link.split('&c=')[0]);

  // A new tab has no key, which stays in the tab that it was typed into.
  const receiver = await openTab(context, link);
  await expect(receiver.replies('b').last()).toContainText('你好, this is B.');
  await receiver.expectActive('b');
  await receiver.page.reload();
  await expectDesigns(receiver, ['Test design', 'Test design', 'Support desk']);
  expect(provider.requests).toHaveLength(3);

  provider.reply('Go on.');
  await provider.connect(receiver.page);
  await receiver.ask('More, please');
  expect(JSON.stringify(provider.requests[3]?.messages)).toContain('this is B');
});

test('a link that was made in mid-run says that the run was cut off', async ({
  baton,
  page,
  provider,
  context,
}) => {
  provider.reply({ text: ['Half', provider.hold()] });
  await provider.connect(page);
  await baton.send('Hello');
  await expect(baton.replies()).toContainText('Half');
  const receiver = await openTab(context, await linkOf(baton, true));
  await expect(receiver.log).toContainText('This run was cut off before it ended.');
});

test('a link opens from the address bar or the clipboard, and a bad one says why', async ({
  baton,
  page,
  appUrl,
}) => {
  const link = `${appUrl}#d=${packed(small)}`;
  const refusals = {
    'cut short': link.slice(0, -9),
    garbled: `${appUrl}#d=${'_'.repeat(40)}`,
    'too new': `${appUrl}#d=${packed({ baton: 2 })}`,
  };
  for (const [why, bad] of Object.entries(refusals)) {
    await page.goto(bad);
    await expect(baton.alert).toContainText(`The link is ${why}`);
    await expect(page).toHaveTitle('Support desk · Baton');
  }

  await page.goto(link);
  await expect(baton.node('a')).toContainText('张飞');
  await expect(baton.alert).toBeHidden();

  const orphan = { type: 'result', at: 1, call: 'x', status: 'ok', content: '' };
  const damaged = packed({ log: 1, designs: {}, events: [orphan] });
  await paste(
    page.locator('body'),
    `${appUrl}#d=${packed({ ...small, name: 'Pasted' })}&c=${damaged}`,
  );
  await expect(baton.alert).toContainText(/conversation could not.*events\[0\]/);
  await expectDesigns(baton, ['Pasted', small.name, 'Support desk']);
});

test('a link that is too long is offered as a file, which opens with its conversation', async ({
  baton,
  page,
}) => {
  const noise = createHash('shake256', { outputLength: 9000 }).digest('base64');
  await baton.importDesign({ agents: [{ id: 'a' }], variables: { noise } });
  await baton.ask('Remember me');
  await linkOf(baton, true);
  const { name, content } = await downloaded(baton.button('Download as a file'));
  await page.keyboard.press('Escape');
  await baton.button('New chat').click();
  await baton.importFile(name, content);
  await expect(baton.log).toContainText('Remember me');
});

test('on localhost, links can point to a hosted Baton', async ({ baton, page }) => {
  await linkOf(baton);
  await expect(page.getByRole('dialog')).toContainText('will only open where Baton runs');
  await page.getByLabel('Hosted address').fill('example.com');
  await page.keyboard.press('Tab');
  await expect(baton.alert).toContainText('https://');
  await page.getByLabel('Hosted address').fill('https://me:secret@example.com/baton/?a=1#top');
  await page.reload();
  expect(await linkOf(baton)).toMatch(/^https:\/\/example\.com\/baton\/#d=[\w-]+$/);
});

test('the embedded view replays the conversation, changes nothing and stores nothing', async ({
  baton,
  page,
}) => {
  await baton.ask('I want a refund for my order');
  await linkOf(baton, true);
  await page.getByText('Embed in a page').click();
  const snippet = await page.getByLabel('Embed code').inputValue();
  const blog = await serve((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(snippet),
  );
  const { origin } = new URL(page.url());
  await page.goto(blog.origin);
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await page.reload();

  const frame = page.frameLocator('iframe');
  const active = frame.locator('.react-flow__node', {
    has: frame.locator('[aria-current="true"]'),
  });
  await expect(active).toHaveAttribute('data-id', 'refunds');
  await expect(frame.getByRole('textbox')).toHaveCount(0);
  await expect(frame.getByRole('button', { name: /Add agent|Share|New chat/ })).toHaveCount(0);

  await frame.getByRole('slider').fill('1');
  await expect(active).toHaveAttribute('data-id', 'triage');
  await expect(frame.getByRole('article', { name: 'Refunds' })).toHaveCount(0);
  await frame.getByRole('button', { name: 'Play' }).click();
  await expect(frame.getByRole('article', { name: 'Refunds' }).last()).toBeVisible();

  const stored = await frame
    .locator('body')
    .evaluate(async () => [await indexedDB.databases(), Object.keys(localStorage)]);
  expect(stored).toEqual([[], []]);

  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    frame.getByRole('link', { name: 'Open in Baton' }).click(),
  ]);
  await new Baton(opened).expectActive('refunds');
  await blog.close();
});

test('the canvas downloads as a PNG', async ({ baton }) => {
  await linkOf(baton);
  const { name, content } = await downloaded(baton.button('Download PNG'));
  expect([name, content.toString('latin1', 1, 4)]).toEqual(['support-desk.png', 'PNG']);
});
