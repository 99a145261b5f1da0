import AxeBuilder from '@axe-core/playwright';
import { openConnections } from './support/provider';
import { everyScreen } from './support/screens';
import { expect, test } from './support/test';

test.use({ reducedMotion: 'reduce' });

for (const colorScheme of ['light', 'dark'] as const) {
  test(`no screen has a serious axe finding in the ${colorScheme} theme`, async ({
    baton,
    page,
  }) => {
    test.setTimeout(300_000);
    await page.emulateMedia({ colorScheme });
    for await (const screen of everyScreen(baton)) {
      const { violations } = await new AxeBuilder({ page })
        .options({ resultTypes: ['violations'] })
        .analyze();
      const serious = violations.filter(
        ({ impact }) => impact === 'serious' || impact === 'critical',
      );
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
          screen,
        )
        .toEqual([]);
    }
  });
}

test('the main job works by keyboard alone, and nothing moves under reduced motion', async ({
  baton,
  page,
}) => {
  const tabTo = async (name: RegExp, key = 'Tab') => {
    const target = page.getByRole('button', { name }).and(page.locator(':focus'));
    for (let presses = 0; presses < 60 && (await target.count()) === 0; presses++)
      await page.keyboard.press(key);
    await page.keyboard.press('Enter');
  };
  await tabTo(/^Skip to writing/);
  await expect(baton.message).toBeFocused();
  await page.keyboard.type('I want a refund for my order\n');
  await baton.expectActive('refunds');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await baton.idle();

  await tabTo(/^Triage, call 1/, 'Shift+Tab');
  await tabTo(/^View request/);
  await expect(page.getByRole('dialog')).toContainText('transfer_to_refunds');
  await page.keyboard.press('Escape');
  await expect(baton.button('View request')).toBeFocused();
});

test('a screen reader hears each step once, and a button that goes away hands the focus on', async ({
  baton,
  provider,
  page,
}) => {
  await baton.importDesign({
    agents: [{ id: 'Front' }, { id: 'Payments', tools: ['pay'] }],
    handoffs: [{ from: 'Front', to: 'Payments' }],
    tools: [{ name: 'pay', sensitive: true, result: 'Paid.' }],
  });
  await provider.connect(page);
  const heard = await baton.listen();
  provider.reply(
    { calls: ['transfer_to_payments'] },
    { calls: ['pay'] },
    { text: ['All ', 'paid.'] },
  );

  await baton.send('Pay it');
  await baton.button('Approve').waitFor();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await expect(baton.button('Approve')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(baton.message).toBeFocused();
  await expect
    .poll(() => heard)
    .toEqual(['Front hands over to Payments.', 'Tool pay: done.', 'Payments: All paid.']);
  await expect(baton.log).toHaveAttribute('aria-live', 'off');
});

test('on a phone the Test tab has room for a question of the run', async ({ baton, page }) => {
  const dialog = await openConnections(page);
  await dialog.getByLabel('Provider').selectOption('Play the model');
  await baton.button('Save').click();
  await page.setViewportSize({ width: 390, height: 760 });
  await page.getByRole('tab', { name: 'Test' }).click();
  await baton.button('Run tests').click();
  await expect(baton.button('transfer_to_refunds')).toBeInViewport();
});

test('on a phone the canvas, the chat and the message box fit without sideways scrolling', async ({
  baton,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await baton.ask('I want a refund for my order');
  for (const part of [
    baton.node('sales'),
    baton.node('support'),
    baton.replies('Refunds'),
    baton.message,
    baton.button('Share'),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await baton.node('triage').click();
  await expect(baton.button('Add agent')).toBeInViewport({ ratio: 1 });
});

test('the top bar keeps its parts apart at any width', async ({ baton, provider, page }) => {
  await provider.connect(page, { model: 'a-model-with-a-very-long-name-2027-01-01-preview' });
  for (const width of [770, 1030, 1100, 1290]) {
    await page.setViewportSize({ width, height: 800 });
    const tabs = (await page.getByRole('tablist', { name: 'Workspace' }).boundingBox())!;
    const next = (await baton.button('切换到简体中文').boundingBox())!;
    expect(next.x, `at ${width} px`).toBeGreaterThanOrEqual(tabs.x + tabs.width);
    await expect(baton.button('Share')).toBeInViewport({ ratio: 1 });
  }
});
