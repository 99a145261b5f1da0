import type { Recorded } from './mock/script';
import { expect, test } from './support/test';

const pair = {
  agents: [
    { id: 'a', name: 'Alpha', instructions: 'You are Alpha.', tools: ['lookup'] },
    { id: 'b', name: 'Beta', instructions: 'You are Beta.' },
  ],
  handoffs: [
    { from: 'a', to: 'b', when: 'It is about money.' },
    { from: 'b', to: 'a' },
  ],
  tools: [{ name: 'lookup', result: 'Shipped on Monday.' }],
};

const pingPong = ({ tools }: Recorded) => {
  const transfer = tools.find((name) => name.startsWith('transfer'));
  return transfer ? { calls: [transfer] } : 'Here is an answer.';
};

test('a first visit gets from Triage to Refunds with no key, and stays there', async ({
  baton,
}) => {
  await baton.expectActive('triage');
  await baton.button('I want a refund for my order').click();
  await baton.expectActive('refunds');
  await baton.idle();
  await expect(baton.replies('Refunds')).toContainText('simulated');
  await baton.ask('It is order 1182');
  await expect(baton.replies('Refunds')).toHaveCount(2);
  await baton.expectActive('refunds');

  await baton.button('New chat').click();
  await expect(baton.replies()).toHaveCount(0);
  await baton.expectActive('triage');
});

test.describe('over HTTP', () => {
  test.beforeEach(async ({ baton, provider, page }) => {
    await baton.importDesign(pair);
    await provider.connect(page);
  });

  test('a reply carries its writer’s name while it streams and afterwards', async ({
    baton,
    provider,
  }) => {
    const hold = provider.hold();
    provider.reply(
      { text: 'Passing on.', calls: ['transfer_to_beta'] },
      { text: ['It was **tw', hold, 'ice**.'] },
      'Still me.',
    );
    await baton.send('Hello');
    await expect(baton.replies('Beta').locator('strong')).toHaveText('tw');
    await expect(baton.log).toHaveAttribute('aria-busy', 'true');
    hold.release();
    await baton.idle();
    await expect(baton.replies('Alpha')).toContainText('Passing on.');
    await expect(baton.replies('Beta')).toContainText('It was twice.');
    await expect(baton.log).not.toContainText('simulated');

    await baton.ask('And now?');
    expect(provider.requests[2]).toMatchObject({
      system: 'You are Beta.',
      tools: ['transfer_to_alpha'],
    });
  });

  test('only the transfer that happened shows as a handoff, and rows open on their details', async ({
    baton,
    provider,
  }) => {
    provider.reply(
      { calls: ['transfer_to_betaa', 'transfer_to_beta', { name: 'lookup', args: { order: 7 } }] },
      'Done.',
    );
    await baton.ask('Hello');
    await expect(
      baton.log.getByRole('button', { name: /transfer_to_betaa does not exist/ }),
    ).toBeVisible();

    await baton.log.getByRole('button', { name: /^lookup/ }).click();
    await expect(baton.log.locator('pre')).toHaveText(['{\n  "order": 7\n}', 'Shipped on Monday.']);
    await baton.log.getByRole('button', { name: /Alpha to Beta/ }).click();
    await expect(baton.log).toContainText('It is about money.');
    await expect(baton.log).toContainText('Beta got 5 messages');
  });

  test('ping-pong ends after four calls with an alert and an answer, and can be allowed', async ({
    baton,
    provider,
  }) => {
    provider.replyWith(pingPong);
    await baton.ask('Hello');
    expect(provider.requests).toHaveLength(4);
    await expect(baton.alert).toContainText('loop: Alpha → Beta → Alpha');
    await expect(baton.replies('Alpha')).toContainText('Here is an answer.');

    await baton.button('Allow Alpha → Beta 2 times').click();
    await baton.ask('Again');
    expect(provider.requests).toHaveLength(9);
    await expect(baton.alert).toContainText('Beta → Alpha → Beta');
  });

  test('the turn limit ends in an answer, a notice and Continue', async ({ baton, provider }) => {
    await baton.importDesign({ ...pair, name: 'Short', maxTurns: 2 });
    provider.reply({ calls: ['lookup'] }, 'So far.', 'The rest.');
    await baton.ask('Hello');
    expect(provider.requests[1]!.body).not.toHaveProperty('tools');
    await expect(baton.log).toContainText('turn limit of 2');
    await baton.button('Continue').click();
    await expect(baton.replies().last()).toContainText('The rest.');
    await expect(baton.button('Continue')).toBeHidden();
  });

  test('Stop keeps the partial text and gives steering back', async ({ baton, provider }) => {
    provider.reply({ text: ['Half a', provider.hold()] }, 'Fresh.');
    await baton.send('Hello');
    await expect(baton.replies()).toContainText('Half a');
    await baton.send('Be brief');
    await expect(baton.log).toContainText('Queued');
    await baton.button('Stop').click();
    await expect(baton.replies()).toContainText('Stopped');
    await expect(baton.message).toHaveValue('Be brief');
    await expect.poll(() => provider.requests[0]!.aborted).toBe(true);

    await baton.ask('Next');
    expect(provider.requests[1]!.messages.map(({ content }) => content)).toEqual([
      'Hello',
      'Half a',
      'Next',
    ]);
  });

  test('steering can be withdrawn, and then shows where it joined', async ({ baton, provider }) => {
    const hold = provider.hold();
    provider.reply({ text: ['Looking.', hold], calls: ['lookup'] }, 'Done.');
    await baton.send('Hello');
    await hold.reached;
    await baton.send('Oops');
    await baton.button('Withdraw').click();
    await expect(baton.message).toHaveValue('Oops');
    await baton.send('In Chinese');
    hold.release();
    await baton.idle();
    await expect(baton.log).toContainText('joined after the tool resultsIn Chinese');
    expect(provider.requests[1]!.messages.map(({ role }) => role)).toEqual([
      'user',
      'assistant',
      'tool',
      'user',
    ]);
    expect(JSON.stringify(provider.requests)).not.toContain('Oops');
  });

  test('a reload keeps what was queued or half typed', async ({ baton, provider, page }) => {
    provider.reply({ text: ['Half', provider.hold()] });
    await baton.send('Hello');
    await expect(baton.replies()).toContainText('Half');
    await baton.send('Queued');
    await baton.message.fill('Typed');
    await page.reload();
    await expect(baton.message).toHaveValue('Queued\nTyped');
  });

  test('Retry repeats only the request that was cut', async ({ baton, provider }) => {
    provider.reply({ calls: ['lookup'] }, { text: 'Half', end: 'cut' }, 'Whole.');
    await baton.ask('Hello');
    await expect(baton.alert).toContainText('cut off');
    await baton.button('Retry').click();
    await expect(baton.replies().last()).toContainText('Whole.');
    await expect(baton.alert).toBeHidden();
    expect(provider.requests[2]!.body).toEqual(provider.requests[1]!.body);
  });

  test('a failure is an alert even behind the inspector, or inside an agent tool', async ({
    baton,
    provider,
  }) => {
    const hold = provider.hold();
    provider.reply({ text: ['Half', hold], end: 'cut' });
    await baton.send('Hello');
    await baton.node('b').click();
    hold.release();
    await expect(baton.alert).toContainText('cut off');

    await baton.importDesign({
      ...pair,
      name: 'Helper',
      tools: [{ name: 'lookup', kind: 'agent', agent: 'b' }],
    });
    provider.reply(
      { calls: [{ name: 'lookup', args: { input: 'Go' } }] },
      { status: 402, error: 'No credit.' },
      'Sorry.',
    );
    await baton.ask('Hello');
    await expect(baton.alert).toContainText('out of credit');
  });

  test('a run writes only to its own conversation', async ({ baton, provider }) => {
    const hold = provider.hold();
    provider.reply({ text: ['Old', hold, ' news'] }, 'New.');
    await baton.send('First');
    await expect(baton.replies()).toContainText('Old');
    await baton.button('New chat').click();
    hold.release();
    await baton.ask('Second');
    await expect(baton.replies()).toHaveText([/New\./]);
    expect(provider.requests[1]!.messages).toHaveLength(1);
  });

  test('an announced transfer is flagged, and one click nudges it', async ({ baton, provider }) => {
    provider.reply('I will transfer you to Beta.', { calls: ['transfer_to_beta'] }, 'Here.');
    await baton.ask('Hello');
    await baton.expectActive('a');
    await baton.button('Nudge it to transfer').click();
    await baton.expectActive('b');
  });

  test('a model’s text stays text', async ({ baton, provider }) => {
    provider.reply(
      `<b>bold</b> ![cat](${provider.baseUrl}/cat.png) [run](javascript:alert(1)) [docs](https://example.com/)\n\n${'> '.repeat(3000)}deep`,
    );
    await baton.ask('<i>Hello</i>');
    await expect(baton.replies()).toContainText('<b>bold</b>');
    await expect(baton.log.locator('b, i, img')).toHaveCount(0);
    await expect(baton.log.getByRole('link')).toHaveText(['docs']);
    await expect(baton.alert).toBeHidden();
  });

  test('the chat follows the stream only while it is at the bottom', async ({
    baton,
    provider,
    page,
  }) => {
    const holds = [provider.hold(), provider.hold(), provider.hold()] as const;
    const lines = (word: string) => `${word}\n\n`.repeat(40);
    provider.reply({
      text: [lines('one'), holds[0], lines('two'), holds[1], lines('three'), holds[2]],
    });
    const gap = () =>
      baton.log.evaluate((log) => Math.round(log.scrollHeight - log.scrollTop - log.clientHeight));
    await baton.send('Hello');
    await expect(baton.replies().locator('p')).toHaveCount(40);
    await expect.poll(gap).toBe(0);

    await baton.log.hover();
    await page.mouse.wheel(0, -5000);
    await expect.poll(() => baton.log.evaluate((log) => log.scrollTop)).toBe(0);
    holds[0].release();
    await expect(baton.replies().locator('p')).toHaveCount(80);
    expect(await baton.log.evaluate((log) => log.scrollTop)).toBe(0);

    await baton.button('Jump to the latest').click();
    holds[1].release();
    await expect(baton.replies().locator('p')).toHaveCount(120);
    await expect.poll(gap).toBe(0);
  });
});

test('Enter in an input method only commits the text', async ({ baton }) => {
  await baton.message.fill('退款');
  await baton.message.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await baton.message.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await baton.message.press('Shift+Enter');
  await expect(baton.message).toHaveValue('退款\n');
  await baton.message.press('Enter');
  await expect(baton.log).toContainText('退款');
  await expect(baton.message).toHaveValue('');
});

test('JSON is shown as it was written, and an edit can cure a failed request', async ({
  baton,
  provider,
  page,
}) => {
  await baton.importDesign(pair);
  await provider.connect(page);
  const json = String.raw`{"sum": "2*3*4", "file": "__init__.py", "path": "a\\b"}`;
  provider.reply({ status: 400, error: 'Not like that.' }, json);
  await baton.ask('Hello');
  await expect(baton.button('Try the edited design')).toBeHidden();
  await baton.node('a').click();
  await page.getByRole('textbox', { name: 'Instructions' }).fill('Mended.');
  await page.getByRole('tab', { name: 'Chat' }).click();
  await baton.button('Try the edited design').click();
  await expect(baton.replies('Alpha')).toContainText(json);
  expect(provider.requests.map(({ system }) => system)).toEqual(['You are Alpha.', 'Mended.']);
});
