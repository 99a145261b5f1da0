import { caseRow, DESK, openBench, route, runTests } from './support/bench';
import { instructionsOf } from './support/keeping';
import { expect, test } from './support/test';

test('a task becomes a new design, repaired once, and needs a real model', async ({
  baton,
  page,
  provider,
}) => {
  await openBench(baton);
  await baton.button('Describe a task').click();
  await page.getByLabel('What should the agents do?').fill('A bike shop');
  await expect(page.getByRole('dialog')).toContainText('needs a connection to a real model');
  await expect(baton.button('Draft it')).toBeDisabled();
  await page.keyboard.press('Escape');

  await provider.connect(page);
  const draft = { ...DESK, name: 'Bikes', cases: [{ message: 'sales', agent: 'sales' }] };
  const broken = JSON.stringify({ ...draft, fallback: 'nobody' });
  provider.reply(broken, broken, broken, `\`\`\`json\n${JSON.stringify(draft)}\n\`\`\``);
  await baton.button('Describe a task').click();
  await baton.button('Draft it').click();
  await expect(baton.alert).toContainText('fallback: no agent with the id "nobody"');
  await expect(page).toHaveTitle('Support desk · Baton');
  await baton.button('Draft it').click();
  await expect(page).toHaveTitle('Bikes · Baton');
  expect(provider.requests.map(({ messages }) => messages.length)).toEqual([1, 3, 1, 3]);
  await expect(baton.node('sales')).toBeVisible();
  await expect(caseRow(baton, 1)).toContainText('model-labelled');

  provider.reply(JSON.stringify({ cases: [{ message: 'Money back?', agent: 'Refunds' }] }));
  await baton.button('Propose cases').click();
  await baton.button('Accept case 2').click();
  expect(provider.requests[4]?.last.content).toContain(
    '"uncovered":[{"from":"triage","to":"refunds"}]',
  );
  await baton.button('Discard all').click();
  await expect(caseRow(baton, 1).getByRole('textbox')).toHaveValue('Money back?');
  await expect(caseRow(baton, 1)).not.toContainText('model-labelled');
});

test('a fix is tried on every case, applies only when accepted, and can be undone', async ({
  baton,
  page,
  provider,
}) => {
  provider.replyWith((request) =>
    request.system.includes('Upgrades') && request.last.content === 'bigger'
      ? { calls: ['transfer_to_sales'] }
      : route(request),
  );
  await baton.importDesign(DESK);
  await baton.importFile('cases.csv', 'message,agent\nbigger,sales\nrefunds,refunds');
  await expect(caseRow(baton, 2)).toBeVisible();
  await runTests(baton, '1 of 2 passed');
  await baton.button('Suggest a fix').click();
  await expect(page.getByText('needs a connection to a real model')).toBeVisible();
  await provider.connect(page);
  await baton.button('Suggest a fix').click();
  await expect(page.getByText('Run the tests again first.')).toBeVisible();
  await runTests(baton, '1 of 2 passed');

  const edits = [{ agent: 'triage', instructions: 'Route. Upgrades go to Sales.' }];
  provider.reply(JSON.stringify({ reason: 'Nobody had upgrades.', edits }));
  await baton.button('Suggest a fix').click();
  const fix = page.getByRole('region', { name: 'Suggested fix' });
  await expect(fix).toContainText('Passing: 1/2 before, 2/2 after');
  await expect(fix.locator('ins')).toHaveText('Upgrades go to Sales.');
  await expect(fix).toContainText('1 fixed');
  const instructions = await instructionsOf(baton, 'triage');
  await expect(instructions).toHaveValue('Route.');

  await baton.button('Accept the fix').click();
  await expect(instructions).toHaveValue('Route. Upgrades go to Sales.');
  await expect(page.getByText('2 of 2 passed')).toBeVisible();
  await baton.button('Undo').click();
  await expect(instructions).toHaveValue('Route.');
});
