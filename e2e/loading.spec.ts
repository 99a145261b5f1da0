import { expect, test } from './support/test';

test('a part that cannot be loaded is reported once, and nothing typed is lost', async ({
  baton,
  page,
}) => {
  await page.route(/assets\/.*\.js/, (route) => route.abort());
  await page.getByRole('tab', { name: 'Test' }).click();
  await baton.button('Share').click();
  await baton.send('Hello');
  await expect(baton.message).toHaveValue('Hello');
  await expect(baton.alert).toHaveText(/^A part of Baton could not be loaded/);
  await expect(page.getByText('Not loaded.')).toBeVisible();

  await page.unrouteAll();
  await baton.button('Reload').click();
  await expect(baton.alert).toBeHidden();
  await expect(baton.message).toHaveValue('Hello');
});
