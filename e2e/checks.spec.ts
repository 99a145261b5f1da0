import AxeBuilder from '@axe-core/playwright';
import { Inspector } from './support/inspector';
import { expect, test } from './support/test';

test('checks follow the edits, jump to their fields and fix what they can', async ({
  baton,
  page,
}) => {
  const inspector = new Inspector(baton);
  await expect(baton.button('Checks pass')).toBeVisible();
  await baton.importDesign({
    variables: { verified: false },
    agents: [
      { id: 'desk', name: 'Desk', instructions: 'Help.', settings: { toolChoice: 'gone' } },
      { id: 'bank', name: 'Bank', tools: ['pay'] },
    ] as { id: string }[],
    handoffs: [{ from: 'desk', to: 'bank', approve: false, requirs: ['verified'] }],
    tools: [{ name: 'pay', sensitive: true, parameters: { properties: { sum: { type: 'int' } } } }],
  });
  await expect(baton.button('6 checks')).toHaveAccessibleDescription(/unknown key, “requirs”/);
  await baton.button('6 checks').click();
  const list = page.getByRole('region', { name: 'Checks' });
  await expect(list).toContainText('Path: Desk → Bank.');
  expect(
    (await new AxeBuilder({ page }).include('[aria-label=Checks]').analyze()).violations,
  ).toEqual([]);

  await baton.button('pay can be reached with no guard').click();
  await expect(inspector.field('Ask for approval')).toBeFocused();
  await baton.button('Change it to “requires”').click();
  await expect(inspector.field('Requires')).toHaveValue('verified');
  await expect(list).not.toContainText('no guard');

  await list.getByRole('button', { name: /forced to call gone/ }).click();
  await expect(inspector.field('Tool choice')).toBeFocused();
  await inspector.choose('Tool choice', 'Default');
  await expect(baton.button('3 checks')).toBeVisible();
  await list.getByRole('button', { name: /JSON Schema/ }).click();
  await inspector.field('JSON Schema').fill('{}');
  await expect(baton.button('2 checks')).toBeVisible();
  await baton.button('Bank has no instructions').click();
  await expect(inspector.field('Instructions')).toBeFocused();
  await page.keyboard.type('Pay.');
  await expect(baton.button('1 check')).toBeVisible();

  await baton.button('Add Bank → Desk').click();
  await expect(baton.button('Checks pass')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(list).toBeHidden();
  await baton.button('Undo').click();
  await expect(baton.button('1 check')).toHaveAccessibleDescription('Bank has no way back');
});
