import { openConnections } from './support/provider';
import { expect, test } from './support/test';

test('a connection is tested, saved and kept for the tab', async ({ baton, page, provider }) => {
  const button = page.getByRole('button', { name: /^Connection/ });
  await expect(button).toHaveText('Connection: Offline demo');
  const dialog = await openConnections(page);
  await provider.fill(dialog);
  provider.reply('Hello there.', { calls: [{ name: 'get_weather', args: { city: 'Paris' } }] });
  await baton.button('Test connection').click();
  await expect(dialog.getByRole('status')).toContainText('It writes text and calls tools.');
  await page.keyboard.press('Escape');
  await provider.connect(page);
  await page.reload();
  await expect(button).toHaveText('Connection: Custom · mock-1');
});
