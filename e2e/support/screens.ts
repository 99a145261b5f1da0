import { expect } from '@playwright/test';
import type { Baton } from './baton';

/** Walks through the app from a first visit, and stops on each screen. */
export async function* everyScreen(baton: Baton): AsyncGenerator<string> {
  const { page } = baton;
  const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  const named = (name: RegExp) => page.getByRole('button', { name }).first();
  async function* dialog(name: string, opener: RegExp): AsyncGenerator<string> {
    await named(opener).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    yield name;
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  yield 'first visit';
  await baton.importFile('bad.baton.json', '{"baton":1,"agents":[{"id":"a","tools":["x"]}]}');
  await expect(baton.alert).toBeVisible();
  yield 'refused file';
  await baton.button('Dismiss').click();

  await baton.ask('I want a refund for my order');
  await baton.log.getByRole('button', { name: /Triage to Refunds/ }).click();
  await named(/^Triage, call 1/).click();
  await expect(baton.log).toContainText('Left behind');
  yield 'conversation';
  yield* dialog('request', /^View request/);
  yield* dialog('fork', /^Change and fork/);
  yield* dialog('export', /^Export$/);
  await baton.button('Fork from here').click();
  await baton.idle();
  yield* dialog('compare', /^Compare$/);
  yield* dialog('connection', /^Connection/);
  yield* dialog('share', /^Share$/);
  yield* dialog('designs', /^Designs/);
  yield* dialog('shortcuts', /shortcuts/i);

  await tab('Variables');
  await expect(page.getByLabel('customer', { exact: true })).toBeVisible();
  yield 'variables';
  await baton.node('refunds').click();
  await expect(page.getByRole('textbox', { name: 'Instructions' })).toBeVisible();
  yield 'agent';

  await tab('Test');
  await expect(baton.button('Run tests')).toBeVisible();
  yield 'cases';
  await baton.button('Run tests').click();
  await expect(page.getByText(/\d+ of \d+ passed/)).toBeVisible();
  yield 'results';
  await tab('Code');
  await expect(baton.button('Download code')).toBeVisible();
  yield 'code';
  await tab('Design');

  for (const [example, sign] of [
    [/Ping-pong/i, baton.alert],
    [/Prompt injection/i, baton.button('Deny')],
    [/Review board/i, baton.log.getByText(/Round 2/)],
  ] as const) {
    await baton.button('Designs').click();
    await page.getByRole('dialog').getByRole('button', { name: example }).click();
    await tab('Chat');
    await page.getByRole('group', { name: 'Try one' }).getByRole('button').first().click();
    await expect(sign).toBeVisible();
    if (await baton.button('Deny').isHidden()) await baton.idle();
    yield example.source;
  }
}
