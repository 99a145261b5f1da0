import AxeBuilder from '@axe-core/playwright';
import { Inspector } from './support/inspector';
import { expect, test } from './support/test';

test('edits apply as they are typed, and what is refused stays in its field', async ({
  baton,
  page,
}) => {
  const inspector = new Inspector(baton);
  await inspector.open('refunds');
  const name = page.getByLabel('Name');
  await name.selectText();
  await name.pressSequentially('Sales');
  await expect(baton.alert).toContainText('"Sales" is already used');
  await expect(baton.node('refunds')).toContainText('Refunds');

  await inspector.open('triage');
  await expect(baton.alert).toHaveCount(0);
  await inspector.open('refunds');
  await expect(name).toHaveValue('Sales');
  await baton.stopClock();
  await name.press('End');
  await name.pressSequentially(' returns');
  await expect(baton.node('refunds')).toContainText('Sales returns');
  await baton.button('Undo').click();
  await expect(name).toHaveValue('Refunds');
  await name.clear();
  await expect(baton.alert).toContainText('cannot be empty');
  await name.press('Escape');
  await expect(name).toHaveValue('Refunds');

  const instructions = page.getByLabel('Instructions');
  await instructions.fill('Greet .');
  await instructions.press('ArrowLeft');
  await instructions.pressSequentially('{{cu');
  await expect(inspector.panel.getByRole('option', { name: 'customer' })).toBeVisible();
  await instructions.press('Enter');
  await instructions.pressSequentially(' warmly');
  await expect(instructions).toHaveValue('Greet {{customer}} warmly.');

  await inspector.press('Design settings');
  await inspector.press('Back to Refunds');
  await expect(instructions).toHaveValue('Greet {{customer}} warmly.');
});

test('an agent and its handoff, with unknown keys kept', async ({ baton, page }) => {
  const inspector = new Inspector(baton);
  await baton.importDesign({
    agents: [
      { id: 'desk', name: 'Desk', settings: { seed: 7 }, colour: 'red' },
      { id: 'bank', name: 'The Bank', description: 'Pays.', tools: ['pay'] },
    ] as { id: string }[],
    tools: [{ name: 'pay', sensitive: true }],
  });
  await inspector.open('desk');
  await inspector.unfold('Model and settings');
  await inspector.field('LLM').fill('small');
  await inspector.field('Temperature').pressSequentially('0.50');
  await inspector.field('Max tokens').pressSequentially('8x');
  await expect(baton.alert).toContainText('expected a number');
  await inspector.choose('Add a handoff to…', 'The Bank');
  await inspector.choose('Tool choice', 'transfer_to_the_bank');

  await inspector.press('The Bank');
  await inspector.field('When').fill('Money is due.');
  const preview = inspector.panel.getByRole('figure');
  await expect(preview).toContainText('transfer_to_the_bank');
  await expect(preview).toContainText(
    'Handoff to the The Bank agent to handle the request. Pays. Money is due.',
  );
  await expect(inspector.field('Ask for approval')).toContainText('Default: asks here');
  await inspector.choose('Context', 'The last few');
  await inspector.field('How many').fill('2');
  await inspector.field('Requires').pressSequentially('known, paid');
  await inspector.press('Add a way back');
  await inspector.unfold('Input');
  await inspector.press('Add a field');
  await page.keyboard.type('reason');
  await inspector.unfold('On crossing');
  await inspector.press('Add a variable');
  await page.keyboard.type('tries');
  await inspector.field('Variable value').fill('a few');
  for (const type of ['Number', 'True/false', 'Text'])
    await inspector.choose('Variable type', type);
  await expect(inspector.field('Variable value')).toHaveValue('a few');
  await inspector.choose('Variable type', 'Number');
  await inspector.field('Variable type').press('ControlOrMeta+z');
  await expect(inspector.field('Variable value')).toHaveValue('a few');
  await inspector.choose('Variable type', 'Number');
  await inspector.field('Variable value').fill('３');
  await inspector.unfold('Advanced');
  await inspector.field('Tool name').fill('to bank');
  await expect(preview).toContainText('to_bank');
  expect((await new AxeBuilder({ page }).include('[role=tabpanel]').analyze()).violations).toEqual(
    [],
  );

  const file = await inspector.file();
  expect(file.agents).toMatchObject([{ colour: 'red', model: 'small' }, {}]);
  expect(file).toHaveProperty('agents.0.settings', {
    seed: 7,
    temperature: 0.5,
    toolChoice: 'to_bank',
  });
  expect(file.handoffs).toEqual([
    {
      from: 'desk',
      to: 'bank',
      when: 'Money is due.',
      context: { kind: 'last', count: 2 },
      requires: ['known', 'paid'],
      input: { type: 'object', properties: { reason: { type: 'string' } }, required: ['reason'] },
      set: { tries: 3 },
      toolName: 'to bank',
    },
    { from: 'bank', to: 'desk' },
  ]);
});

test('a new variable typed as false is a flag, and a hidden When says so', async ({
  baton,
  page,
}) => {
  const inspector = new Inspector(baton);
  await baton.importDesign({
    agents: [{ id: 'desk' }, { id: 'bank' }],
    handoffs: [{ from: 'desk', to: 'bank', when: 'Money is due.', toolDescription: '' }],
  });
  await inspector.open('desk');
  await inspector.press('bank Money is due.');
  await inspector.press('Use them instead');
  await expect(inspector.panel.getByRole('figure')).toContainText('Money is due.');

  await inspector.unfold('On crossing');
  await inspector.press('Add a variable');
  await expect(inspector.field('Variable key')).toBeFocused();
  await page.keyboard.type('known');
  await inspector.field('Variable value').fill('False');
  await inspector.field('When').focus();
  expect(await inspector.file()).toHaveProperty('handoffs.0.set', { known: false });
});

test('a group', async ({ baton }) => {
  const inspector = new Inspector(baton);
  await baton.importDesign({
    agents: [{ id: 'ann' }, { id: 'bob' }, { id: 'cy' }],
    groups: [
      { id: 'inner', members: ['ann'] },
      { id: 'outer', members: ['inner'] },
    ],
  });
  await inspector.open('inner');
  await inspector.choose('Add a member…', 'outer');
  await expect(baton.alert).toContainText('"inner" is inside itself: inner → outer → inner');
  await inspector.choose('Add a member…', 'bob');
  await inspector.choose('Add a member…', 'cy');
  await expect(baton.alert).toHaveCount(0);
  await inspector.field('Move cy up').press('Enter');
  await baton.page.keyboard.press('Enter');

  await inspector.choose('Who speaks next', 'A fixed order');
  await inspector.choose('Add a turn for…', 'cy');
  await inspector.field('Remove ann').first().click();
  await inspector.choose('Afterwards', 'ann');
  await inspector.press('On a keyword');
  await baton.page.keyboard.type('DONE');
  await inspector.press('Make entry');

  expect(await inspector.file()).toMatchObject({
    entry: 'inner',
    groups: [
      {
        members: ['cy', 'bob'],
        selector: { kind: 'order', order: ['cy', 'bob', 'cy'] },
        stop: [{ kind: 'keyword', text: 'DONE' }],
        then: 'ann',
      },
      {},
    ],
  });
});

test('the design’s own settings, and the way back from "everyone"', async ({ baton, page }) => {
  const inspector = new Inspector(baton);
  const before = await inspector.file();
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await inspector.unfold('Routing');
  await inspector.field('Max turns').fill('0');
  await expect(baton.alert).toContainText('must be at least 1');
  await inspector.field('Max turns').fill('5');

  const everyone = inspector.field('Everyone may reach everyone');
  await everyone.click();
  await expect(inspector.panel.getByRole('status')).toContainText('replaces the 6 handoffs');
  await expect(everyone).not.toBeChecked();
  await inspector.press('Replace them');
  await expect(everyone).toBeChecked();
  await everyone.click();
  await inspector.press('The 6 from before');

  await inspector.unfold('Guardrails');
  await inspector.press('Add a guardrail');
  await page.keyboard.type('pin code\npassword');
  await inspector.choose('Blocks by', 'A script');
  await expect(inspector.field('Code')).toContainText('function check(text, vars)');
  await inspector.choose('Blocks by', 'Keywords');
  await inspector.choose('Limit it to…', 'Sales');

  const file = await inspector.file();
  expect(file).toMatchObject({ maxTurns: 5, handoffs: before.handoffs });
  expect(file.guardrails).toEqual([
    { on: 'input', kind: 'keywords', words: ['pin code', 'password'], agents: ['sales'] },
  ]);
});
