import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { openConnections } from './support/provider';
import { serve } from './support/serve';
import { expect, test } from './support/test';

const LOOKER = { agents: [{ id: 'solo', tools: ['look'] }], tools: [{ name: 'look' }] };

const topButton = (page: Page) => page.getByRole('button', { name: /^Connection/ });
const remembered = (page: Page) =>
  page.evaluate(() => JSON.stringify(Object.entries(localStorage)));

test('a connection is checked, tested and saved, from addresses as people paste them', async ({
  baton,
  page,
  provider,
}) => {
  await expect(topButton(page)).toHaveText('Connection: Offline demo');
  const dialog = await openConnections(page);
  await dialog.getByLabel('Provider').selectOption('Custom');
  await baton.button('Save').click();
  await expect(baton.alert).toHaveText(['Enter the address of the API.', /Enter a model id/]);
  await expect(page.getByLabel('Base URL')).toBeFocused();

  await page
    .getByRole('textbox', { name: 'Base URL' })
    .fill(` ${provider.baseUrl}/chat/completions/ `);
  await page.getByLabel('API key').fill('sk-not-the-key');
  const model = page.getByRole('textbox', { name: 'Model' });
  await model.fill('typed');
  await baton.button('Test connection').click();
  await expect(baton.alert).toContainText('Check the key');
  await expect(baton.alert).toContainText('Incorrect API key provided: [key]');

  await page.getByLabel('API key').fill(`${provider.key}\u200b `);
  await expect(baton.alert).toBeHidden();
  provider.models = ['big-coder', 'big-talker', 'small-talker'];
  await baton.button('Browse').click();
  await expect(dialog.getByRole('listitem')).toHaveText(provider.models);
  await model.fill('talk big');
  await expect(dialog.getByRole('listitem')).toHaveText(['big-talker']);
  await model.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(model).toHaveValue('big-talker');

  provider.reply('Hello there.', { calls: [{ name: 'get_weather', args: { city: 'Paris' } }] });
  await baton.button('Test connection').click();
  await expect(dialog.getByRole('status')).toContainText('It writes text and calls tools.');
  await dialog.getByText('More options').click();
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  await model.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(topButton(page)).toHaveText('Connection: Custom · big-talker');

  provider.reply('Hello from the model.');
  await baton.ask('Hi');
  await expect(baton.replies()).toContainText(['Hello from the model.']);
  expect(provider.requests.at(-1)?.body.model).toBe('big-talker');

  await openConnections(page);
  await dialog.getByLabel('Provider').selectOption('Offline demo');
  await baton.button('Save').click();
  await expect(topButton(page)).toHaveText('Connection: Offline demo');
});

test('a key stays with its tab unless it is remembered, and never follows a new address', async ({
  baton,
  page,
  context,
  appUrl,
  provider,
  otherProvider,
}) => {
  await provider.connect(page);
  await page.reload();
  await expect(topButton(page)).toHaveText('Connection: Custom · mock-1');
  expect(await remembered(page)).not.toContain(provider.key);
  const otherTab = await context.newPage();
  await otherTab.goto(appUrl);
  await expect(topButton(otherTab)).toContainText('key needed');
  await page.bringToFront();

  const remember = async (checked: boolean) => {
    await openConnections(page);
    await page.getByLabel('Remember on this device').setChecked(checked);
    await baton.button('Save').click();
  };
  await remember(true);
  await expect(topButton(otherTab)).not.toContainText('key needed');
  await remember(false);
  await expect(topButton(otherTab)).toContainText('key needed');
  expect(await remembered(page)).not.toContain(provider.key);

  const dialog = await openConnections(page);
  await expect(dialog.getByLabel('API key')).toHaveValue(provider.key);
  await dialog.getByLabel('Base URL').fill(otherProvider.baseUrl);
  await expect(dialog.getByLabel('API key')).toHaveValue('');
  await baton.button('Test connection').click();
  await expect(baton.alert).toContainText('needs a key, and none was sent');
  expect(otherProvider.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);

  await baton.button('Remove').click();
  await expect(dialog.getByLabel('Provider')).toBeFocused();
  await expect(topButton(otherTab)).toHaveText('Connection: Offline demo');
  expect(await page.evaluate(() => JSON.stringify(Object.entries(sessionStorage)))).not.toContain(
    provider.key,
  );
});

test('the device’s call limit ends a run that the design would let go on', async ({
  baton,
  page,
  provider,
}) => {
  await baton.importDesign(LOOKER);
  const dialog = await openConnections(page);
  await provider.fill(dialog);
  await dialog.getByText('More options').click();
  await dialog.getByLabel('Call limit').fill('0');
  await baton.button('Save').click();
  await expect(baton.alert).toContainText('Enter a whole number');
  await dialog.getByLabel('Call limit').fill('3');
  await baton.button('Save').click();

  provider.replyWith(({ tools, messages }) =>
    tools.length > 0 ? { calls: [{ name: 'look', args: { page: messages.length } }] } : 'Enough.',
  );
  await baton.ask('Look at everything.');
  await expect(baton.log).toContainText('limit on model calls');
  expect(provider.requests).toHaveLength(3);
});

test('signing in with OpenRouter brings a key, and a code that the tab did not ask for does not', async ({
  baton,
  page,
  appUrl,
}) => {
  let challenge: string | null = null;
  const redeemed: unknown[] = [];
  const openRouter = await serve((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url ?? '', 'http://mock');
    if (pathname === '/auth') {
      challenge = query.get('code_challenge');
      const location = `${query.get('callback_url')}?code=the-code&state=${query.get('state')}`;
      return void response.writeHead(302, { location }).end();
    }
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', 'content-type');
    if (request.method !== 'POST') return void response.end();
    void json(request).then((body) => {
      const { code, code_verifier } = body as { code: string; code_verifier: string };
      const proven = createHash('sha256').update(code_verifier).digest('base64url') === challenge;
      redeemed.push({ pathname, code, proven });
      response.end(JSON.stringify({ key: 'sk-or-from-sign-in' }));
    });
  });

  const dialog = await openConnections(page);
  await dialog.getByLabel('Provider').selectOption('OpenRouter');
  await expect(dialog.getByLabel('Base URL')).toHaveValue('https://openrouter.ai/api/v1');
  await dialog.getByLabel('Base URL').fill(`${openRouter.origin}/api/v1`);
  await baton.button('Sign in with OpenRouter').click();
  await expect(dialog.getByLabel('API key')).toHaveValue('sk-or-from-sign-in');
  await expect(page).toHaveURL(appUrl);
  await dialog.getByLabel('Model').fill('some/model');
  await baton.button('Save').click();
  await expect(topButton(page)).toHaveText('Connection: OpenRouter · some/model');

  await page.goto(`${appUrl}?code=planted&state=guessed`);
  await expect(baton.alert).toContainText('This tab did not start that sign-in.');
  expect(redeemed).toEqual([{ pathname: '/api/v1/auth/keys', code: 'the-code', proven: true }]);
  await openRouter.close();
});
