import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { openConnections } from './support/provider';
import { expect, test } from './support/test';

const desk = {
  variables: { step: 0 },
  agents: [
    {
      id: 'a',
      name: 'Alpha',
      instructions: 'Step {{step}}',
      tools: ['lookup'],
      settings: { temperature: 0 },
    },
    { id: 'b', name: 'Beta', instructions: 'You are Beta.' },
    { id: 'c', name: 'Gamma', instructions: 'You are Gamma.' },
  ],
  handoffs: [
    { from: 'a', to: 'b', context: { kind: 'summary' } },
    { from: 'a', to: 'c' },
    { from: 'b', to: 'board' },
  ],
  groups: [
    { id: 'board', members: ['c'], selector: { kind: 'model' }, coordinator: 'a', maxRounds: 1 },
  ],
  tools: [{ name: 'lookup', result: 'Shipped.', set: { step: 1 } }],
};

const timeline = (page: Page) => page.getByRole('region', { name: 'Timeline' });
const step = (page: Page, name: string | RegExp) => timeline(page).getByRole('button', { name });

test.describe('on a conversation', () => {
  test.beforeEach(async ({ baton, provider, page }) => {
    await baton.importDesign(desk);
    await provider.connect(page);
    provider.reply(
      { calls: ['lookup'] },
      { calls: ['transfer_to_beta'] },
      'Key points.',
      'From Beta.',
    );
    await baton.ask('Hello');
  });

  test('View request equals what the provider got, across context rules, groups, refusals and edits', async ({
    baton,
    provider,
    page,
  }) => {
    await baton.node('b').click();
    await page.getByRole('textbox', { name: 'Instructions' }).fill('Edited.');
    provider.reply(
      { calls: ['transfer_to_board'] },
      { status: 400, error: 'temperature is not supported' },
      'Gamma',
      'From Gamma.',
    );
    await baton.ask('Again');
    await expect(timeline(page)).toContainText(
      '7 model calls · 2 handoffs · 840 tokens · cost unknown',
    );

    const answered = provider.requests.toSpliced(5, 1);
    const calls = step(page, /^(Alpha|Beta|Gamma)/);
    await expect(calls).toHaveCount(answered.length);
    for (const [place, { raw }] of answered.entries()) {
      await step(page, `, call ${place + 1}:`).click();
      await baton.button('View request').click();
      await page.getByRole('tab', { name: 'Exact JSON' }).click();
      expect(JSON.parse(await page.getByRole('dialog').locator('pre').innerText())).toEqual(raw);
      await page.keyboard.press('Escape');
    }

    await step(page, 'Beta, call 5').click();
    await expect(baton.node('b')).toHaveClass(/selected/);
    await expect(baton.log.locator('[data-selected]:visible')).toContainText('board');
    await baton.button('View request').click();
    await page.getByRole('tab', { name: 'Changes' }).click();
    await expect(page.getByRole('dialog')).toContainText('New system messageEdited.');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await baton.button('Copy as curl').click();
    await expect(baton.button('Copied')).toBeVisible();
    const curl = await page.evaluate(() => navigator.clipboard.readText());
    expect(curl).toContain('Bearer $API_KEY');
    expect(curl).not.toContain(provider.key);
  });

  test('a replay shows each moment in the chat, on the canvas and in the variables', async ({
    baton,
    provider,
    page,
  }) => {
    await page.getByRole('slider').fill('0');
    await expect(baton.log).toContainText('Replaying 0 of 5');
    await baton.button('Back to the end').click();
    await expect(baton.replies()).toHaveCount(1);
    await expect(baton.log).not.toContainText('Replaying');
    await page.getByRole('slider').fill('1');
    await baton.expectActive('a');
    await expect(baton.replies()).toHaveCount(0);
    await page.getByRole('tab', { name: 'Variables' }).click();
    await expect(page.getByRole('textbox', { name: 'step' })).toHaveValue('0');
    await baton.button('Step forward').click();
    await expect(page.getByRole('textbox', { name: 'step' })).toHaveValue('1');
    await baton.button('Play').click();
    await baton.expectActive('b');
    expect(provider.requests).toHaveLength(4);
  });

  test('a fork asks again at once, keeps the original and can be compared with it', async ({
    baton,
    provider,
    page,
  }) => {
    provider.reply({ calls: ['transfer_to_gamma'] }, 'From Gamma.');
    await step(page, 'Alpha, call 2').click();
    await baton.button('Fork from here').click();
    await expect(baton.replies()).toHaveText([/From Gamma\./]);
    expect(provider.requests[4]!.body).toEqual(provider.requests[1]!.body);

    await page.reload();
    await baton.button('See the original').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText(/First differenceAlpha → Gamma.*Alpha → Beta/);
    await baton.button('Open').click();
    await expect(baton.replies()).toHaveText([/From Beta\./]);
  });

  test('a fork can change the message, a result, the model or the handoff', async ({
    baton,
    provider,
    page,
  }) => {
    const fork = async (name: string, change: () => Promise<unknown>) => {
      await step(page, name).click();
      await baton.button('Change and fork…').click();
      await change();
      await baton.button('Fork').click();
      await baton.idle();
      return provider.requests.at(-1)!;
    };
    const dialog = page.getByRole('dialog');
    provider.replyWith(() => 'Forked.');

    expect(
      (await fork('Tool lookup', () => dialog.getByRole('textbox').fill('Lost.'))).last.content,
    ).toBe('Lost.');
    expect(
      (await fork('Alpha, call 2', () => dialog.getByLabel('LLM').fill('mock-2'))).body.model,
    ).toBe('mock-2');
    const forced = await fork('Alpha, call 1', async () => {
      await dialog.getByRole('tab', { name: 'Force a handoff' }).click();
      await dialog.getByLabel('Hand over to').selectOption('Gamma');
    });
    expect(forced.system).toBe('You are Gamma.');
    expect(
      await fork('You wrote', () => dialog.getByRole('textbox').fill('Goodbye')),
    ).toMatchObject({ system: 'Step 0', messages: [{ content: 'Goodbye' }] });
  });

  test('Ask again shows the split on the edges, and changes nothing', async ({
    baton,
    provider,
    page,
  }) => {
    provider.replyWith(() => ({
      calls: [provider.requests.length <= 11 ? 'transfer_to_beta' : 'transfer_to_gamma', 'lookup'],
    }));
    const before = await baton.log.innerText();
    await step(page, 'Alpha, call 1').click();
    await baton.button('Ask again ×10').click();
    await expect(timeline(page)).toContainText('Beta 7, Gamma 3');
    await expect(page.locator('.react-flow').getByText('Beta 7')).toBeVisible();
    expect(await baton.log.innerText()).toBe(before);
    expect(provider.requests).toHaveLength(14);
    await baton.button('切换到简体中文').click();
    await expect(page.getByRole('region', { name: '时间线' })).toContainText('Beta 7, Gamma 3');
  });

  test('Retry and Ask again stay with a fork’s model, also after a reload', async ({
    baton,
    provider,
    page,
  }) => {
    provider.reply({ status: 400, error: 'Still loading' });
    provider.replyWith(() => 'Forked.');
    await step(page, 'Alpha, call 2').click();
    await baton.button('Change and fork…').click();
    await page.getByLabel('LLM').fill('mock-2');
    await baton.button('Fork').click();
    await expect(baton.alert).toContainText('Still loading');
    await page.reload();
    await baton.button('Retry').click();
    await expect(baton.replies()).toContainText('Forked.');
    await baton.idle();
    await step(page, 'Alpha, call 3').click();
    await baton.button('Ask again ×10').click();
    await expect(timeline(page)).toContainText('Answers itself 10 Custom · mock-2');
    await baton.ask('Next');
    const models = provider.requests.slice(4).map(({ body }) => body.model);
    expect(models).toEqual([...Array.from({ length: 12 }, () => 'mock-2'), provider.model]);
  });

  test('a conversation exports three ways, and its messages import again', async ({
    baton,
    page,
  }) => {
    await baton.button('Export').click();
    const exported = async (format: RegExp) => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: format }).click(),
      ]);
      return readFile(await download.path(), 'utf8');
    };
    expect(await exported(/^Markdown/)).toContain('**Beta**\n\n> From Beta.');
    expect(await exported(/^OTLP/)).toContain('execute_tool lookup');
    const messages = await exported(/^Chat Completions/);
    await page.keyboard.press('Escape');

    await baton.button('New chat').click();
    await baton.importFile('history.json', messages);
    await expect(baton.replies('Beta')).toContainText('From Beta.');
    await step(page, 'Alpha, call 2').click();
    await expect(baton.button('Fork from here')).toBeVisible();
    await baton.importFile('bad.json', '[{"role":"robot"}]');
    await expect(baton.alert).toContainText('[0].role');
    await baton.importFile('blank.json', '[{"role":"user","content":" "}]');
    await expect(baton.alert).toContainText('no message from the user');
  });
});

test('a run pauses at breakpoints, steps and continues', async ({ baton, provider, page }) => {
  await baton.importDesign(desk);
  await provider.connect(page);
  await baton.node('a').click();
  await baton.button('Breakpoint').click();
  await expect(baton.node('a')).toContainText('breakpoint');
  provider.reply({ calls: ['transfer_to_gamma'] }, 'From Gamma.');

  await baton.send('Hello');
  await expect(page.getByText('Paused before Alpha')).toBeVisible();
  await baton.send('Briefly');
  expect(provider.requests).toHaveLength(0);
  await baton.button('Step').click();
  await expect(page.getByText('Paused before Gamma')).toBeVisible();
  // The second half of a double click, which lands on the next pause.
  await baton.button('Step').dispatchEvent('click', { detail: 2 });
  expect(provider.requests.map(({ last }) => last.content)).toEqual(['Briefly']);
  await baton.button('What it sees').click();
  await expect(page.getByText('Paused before Gamma').locator('../..')).toContainText(
    /Hello.*Briefly.*transfer_to_gamma/s,
  );
  await baton.button('Continue').click();
  await expect(baton.replies('Gamma')).toBeVisible();
});

test('a pause inside an agent tool says where a message goes', async ({
  baton,
  provider,
  page,
}) => {
  await baton.importDesign({ ...desk, tools: [{ name: 'lookup', kind: 'agent', agent: 'c' }] });
  await provider.connect(page);
  await baton.node('c').click();
  await baton.button('Breakpoint').click();
  provider.reply({ calls: [{ name: 'lookup', args: { input: 'Where?' } }] }, 'Here.', 'Done.');
  await baton.send('Hello');
  await expect(page.getByText('joins the main conversation instead')).toBeVisible();
  await baton.send('Briefly');
  await baton.button('Continue').click();
  await baton.idle();
  expect(provider.requests.map(({ last }) => last.content)).toEqual(['Hello', 'Where?', 'Briefly']);
});

test('a person can play the model, from any agent, and pause on an edge', async ({
  baton,
  page,
}) => {
  const dialog = await openConnections(page);
  await dialog.getByLabel('Provider').selectOption('Play the model');
  await baton.button('Save').click();
  await page.getByRole('group', { name: /Sales to Triage/ }).press('Enter');
  await baton.button('Breakpoint').click();
  await baton.node('sales').click();
  await baton.button('Chat from here').click();
  await baton.expectActive('sales');

  await baton.send('Hello');
  await baton.button('transfer_to_triage').click();
  await baton.button('Continue').click();
  await page.getByRole('textbox', { name: 'Reply as the model' }).fill('My own words.');
  await baton.button('Reply').click();
  await expect(baton.replies('Triage')).toContainText('played by youMy own words.');
});

test('a priced model shows its cost, and a long log draws only the steps near the view', async ({
  baton,
  provider,
  page,
}) => {
  await provider.connect(page, { preset: 'Anthropic', model: 'claude-haiku-4-5' });
  provider.reply({ text: 'Yes.', usage: { input: 10_000, output: 2000 } });
  await baton.ask('Hello');
  await expect(timeline(page)).toContainText('12,000 tokens · $0.020');

  const turns = Array.from({ length: 2500 }, (_, turn) => [
    { role: 'user', content: `Question ${turn}` },
    { role: 'assistant', content: `Answer ${turn}` },
  ]);
  await baton.importFile('long.json', JSON.stringify(turns.flat()));
  await expect(step(page, 'Triage, call 2500')).toBeInViewport();
  expect(await step(page, /^Triage/).count()).toBeLessThan(150);
  await page.getByRole('slider').fill('20');
  await expect(baton.replies().last()).toContainText('Answer 9');
  await expect(step(page, 'Triage, call 10:')).toBeInViewport();
});

test('a transfer that was refused says so on its call, whose buttons show on a small screen', async ({
  baton,
  provider,
  page,
}) => {
  await baton.importDesign({
    ...desk,
    fallback: 'c',
    handoffs: [
      { from: 'a', to: 'b' },
      { from: 'b', to: 'a' },
    ],
  });
  await provider.connect(page);
  provider.reply(
    ...['beta', 'alpha', 'beta'].map((to) => ({ calls: [`transfer_to_${to}`] })),
    'Done.',
  );
  await baton.ask('Hello');
  await page.setViewportSize({ width: 1366, height: 650 });
  await step(page, 'Alpha, call 3: loop').click();
  await expect(baton.button('Fork from here')).toBeInViewport({ ratio: 1 });

  await baton.button('New chat').click();
  provider.reply({ calls: ['transfer_to_nobody'] }, 'Done.');
  await baton.ask('Hello');
  await page.setViewportSize({ width: 960, height: 500 });
  await step(page, 'Alpha, call 1: no target').click();
  await expect(baton.button('Fork from here')).toBeInViewport({ ratio: 1 });
});
