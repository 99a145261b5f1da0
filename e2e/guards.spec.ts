import { expect, test } from './support/test';

const bank = {
  variables: { customer: 'Ada', verified: false, paid: 0 },
  agents: [
    { id: 'a', name: 'Front', instructions: 'Help {{customer}}.' },
    { id: 'b', name: 'Payments', tools: ['pay'] },
  ],
  handoffs: [
    {
      from: 'a',
      to: 'b',
      context: { kind: 'text' },
      requires: ['verified'],
      input: { type: 'object' },
    },
  ],
  tools: [{ name: 'pay', sensitive: true, approve: true, result: 'Paid.', set: { paid: 5 } }],
  guardrails: [
    { on: 'input', kind: 'keywords', words: ['password'], message: 'Please leave that out.' },
    { on: 'output', kind: 'keywords', words: ['internal'] },
  ],
};

test.beforeEach(async ({ baton, provider, page }) => {
  await baton.importDesign(bank);
  await provider.connect(page);
});

test('variables open an edge, and the person decides each guarded step', async ({
  baton,
  provider,
  page,
}) => {
  const variables = page.getByRole('tab', { name: 'Variables' });
  await variables.click();
  await page.getByLabel('paid').fill('"many"');
  await expect(baton.alert).toHaveText('This has to be a number.');
  await page.getByLabel('customer').fill('Grace');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('customer')).toHaveAccessibleDescription('Set by you');
  await expect(page.getByLabel('customer')).toBeFocused();
  await page.getByLabel('verified').check();

  const transfer = { calls: [{ name: 'transfer_to_payments', args: { reason: 'a bill' } }] };
  provider.reply(
    transfer,
    'Staying.',
    transfer,
    { calls: [{ name: 'pay', args: { sum: 5 } }] },
    'Done.',
  );
  await baton.send('Pay it');
  await expect(page.getByText('Payments can use the sensitive tool pay.')).toBeVisible();
  await baton.button('Deny').click();
  await baton.idle();
  await baton.expectActive('a');
  expect(provider.requests[0]!.system).toBe('Help Grace.');
  expect(provider.requests[1]!.last.content).toContain('denied');

  await baton.send('Really');
  await baton.button('Approve').click();
  await expect(
    page.getByRole('status').filter({ hasText: 'Payments wants to call pay' }),
  ).toContainText('"sum": 5');
  await baton.button('Approve').click();
  await baton.idle();
  await baton.log
    .getByRole('button', { name: /Front to Payments text only · allowed by you/ })
    .click();
  await expect(baton.log).toContainText('"reason": "a bill"');
  await expect(baton.log).toContainText('Left behind 4 messages');

  await variables.click();
  await expect(page.getByLabel('paid')).toHaveValue('5');
  await expect(page.getByLabel('paid')).toHaveAccessibleDescription('Set by pay (Payments)');
});

test('Stop during an approval cancels the call, and the next message works', async ({
  baton,
  provider,
}) => {
  await baton.importDesign({ ...bank, name: 'Direct', entry: 'b' });
  provider.reply({ calls: ['pay'] }, 'Fine.');
  await baton.send('Pay it');
  await expect(baton.button('Approve')).toBeVisible();
  await baton.button('Stop').click();
  await expect(baton.button('Approve')).toBeHidden();
  await baton.ask('Never mind');
  expect(provider.requests[1]!.messages[2]!.content).toContain('cancelled');
});

test('blocked text reaches neither an agent nor the screen', async ({ baton, provider }) => {
  provider.reply('That is INTERNAL.', 'Fine.');
  await baton.ask('My Password is 1234');
  await expect(baton.alert).toContainText('Please leave that out.');
  await baton.ask('Hello');
  await expect(baton.alert).toContainText('blocked the reply');
  await baton.ask('Again');
  await expect(baton.log).not.toContainText('INTERNAL');
  expect(provider.requests[1]!.messages.map(({ content }) => content)).toEqual(['Hello', 'Again']);
});

test('a double click approves one call, not the next as well', async ({
  baton,
  provider,
  page,
}) => {
  await baton.importDesign({ ...bank, name: 'Direct', entry: 'b' });
  provider.reply({ calls: [5, 5000].map((sum) => ({ name: 'pay', args: { sum } })) }, 'Done.');
  await baton.send('Pay it');
  await baton.button('Approve').dblclick();
  await expect(page.getByRole('status').filter({ hasText: 'wants to call' })).toContainText('5000');
  await expect(baton.log.getByRole('button', { name: /waiting for you/ })).toContainText('5000');
  await baton.button('Deny').click();
  await baton.idle();
  expect(provider.requests[1]!.last.content).toContain('denied');
});
