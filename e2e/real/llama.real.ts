import { openConnections } from '../support/provider';
import { test as base, expect } from '../support/test';
import { CONTEXT_TOKENS, MODEL, startLlama } from './llama';

const test = base.extend<object, { llamaOrigin: string }>({
  llamaOrigin: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
    async ({}, provide) => {
      const server = await startLlama();
      await provide(server.origin);
      await server.close();
    },
    // The first run downloads the model.
    { scope: 'worker', timeout: 60 * 60_000 },
  ],
});

const DESK = {
  agents: [
    {
      id: 'triage',
      name: 'Triage',
      instructions: 'You route customers. Call the right tool.',
      settings: { maxTokens: 60 },
    },
    {
      id: 'sales',
      name: 'Sales',
      description: 'Plans and prices.',
    },
    {
      id: 'refunds',
      name: 'Refunds',
      description: 'Refunds and money back.',
      instructions: 'You handle refunds. Answer in one short sentence.',
      settings: { maxTokens: 40 },
    },
  ],
  handoffs: ['sales', 'refunds'].map((to) => ({ from: 'triage', to })),
};

const WRITER = {
  agents: [{ id: 'writer', name: 'Writer', instructions: 'Do as you are asked.' }],
};

test.beforeEach(async ({ baton, context, llamaOrigin }) => {
  await context.route(`${llamaOrigin}/**`, (route) => route.continue());
  const dialog = await openConnections(baton.page);
  await dialog.getByLabel('Provider').selectOption('llama.cpp');
  await dialog.getByLabel('Base URL').fill(`${llamaOrigin}/v1`);
  await baton.button('Browse').click();
  await dialog.getByRole('button', { name: MODEL }).click();
  await baton.button('Save').click();
});

test('Test connection gets text and a tool call', async ({ baton, page }) => {
  const dialog = await openConnections(page);
  await baton.button('Test connection').click();
  const verdict = baton.alert.or(dialog.getByRole('status').filter({ hasText: 'It said' }));
  await expect(verdict).toBeVisible();
  expect(await verdict.innerText()).toContain('It writes text and calls tools.');
});

test('the model chooses a handoff, and the receiver answers', async ({ baton }) => {
  await baton.importDesign(DESK);
  await baton.ask('I want a refund for my order.');
  expect(await baton.alert.allInnerTexts()).toEqual([]);
  // The speaker's name is in the article too, so this looks for words after it.
  expect(await baton.replies('Refunds').innerText()).toMatch(/^Refunds\s+\p{L}[^<{]{10,}$/u);
  await baton.expectActive('refunds');
});

test('a reply streams, Stop keeps it, and the next message works', async ({ baton }) => {
  await baton.importDesign(WRITER);
  await baton.send('Count from 1 to 200, separated by commas.');
  const reply = baton.replies('Writer').first();
  await expect(reply).toContainText('2, 3');
  await expect(reply).toContainText('4, 5');
  await baton.button('Stop').click();
  await baton.idle();
  await expect(reply).toContainText(/stopped/i);
  await expect(reply).not.toContainText('199');

  await baton.ask('What is the capital of France? Answer in one word.');
  await expect(baton.replies('Writer').last()).toContainText('Paris');
});

test('a context overflow is explained', async ({ baton }) => {
  await baton.importDesign(WRITER);
  await baton.ask('one two '.repeat(CONTEXT_TOKENS));
  await expect(baton.alert).toContainText('too long for the model’s context');
  await expect(baton.alert).toContainText('exceeds the available context size');
});
