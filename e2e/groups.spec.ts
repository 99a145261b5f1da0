import { expect, test } from './support/test';

const choose = (speaker: string, text?: string) => ({
  text,
  calls: [{ name: 'select_speaker', args: { speaker } }],
});

test.beforeEach(async ({ baton, provider, page }) => {
  const design = {
    entry: 'board',
    agents: ['Tech', 'Business', 'Chair', 'Writer'].map((name) => ({
      id: name.toLowerCase(),
      name,
      instructions: name,
    })),
    groups: [
      {
        id: 'board',
        name: 'Board',
        members: ['tech', 'business'],
        selector: { kind: 'model' },
        coordinator: 'chair',
        stop: [{ kind: 'keyword', text: 'AGREED' }],
        then: 'writer',
      },
    ],
  };
  await baton.importDesign(design);
  await provider.connect(page);
});

test('the chat says who chose each speaker and why, and why the discussion ended', async ({
  baton,
  provider,
}) => {
  const hold = provider.hold();
  provider.reply(
    choose('Business', 'Cost comes first.'),
    { text: ['Too dear.', hold] },
    choose('Tech'),
    'AGREED',
    'The minutes.',
  );
  await baton.send('Say AGREED when you agree');
  await baton.expectActive('business');
  await expect(baton.node('board')).toContainText('1 of 10');
  await baton.send('Mind the budget');
  hold.release();
  await baton.idle();

  await expect(baton.log).toContainText('Round 1 of 10 Business chosen by ChairCost comes first.');
  await expect(baton.log).toContainText('ended: a member said the keyword AGREED');
  expect(provider.requests[3]!.messages.map(({ content }) => content)).toEqual([
    'Say AGREED when you agree',
    'Business: Too dear.',
    'Mind the budget',
  ]);
  await baton.expectActive('writer');
});

test('a reload in mid-discussion keeps it, and Retry goes on in the same round', async ({
  baton,
  provider,
  page,
}) => {
  provider.reply(
    choose('Tech'),
    'One.',
    choose('Business'),
    { text: ['Half', provider.hold()] },
    'AGREED',
    'The minutes.',
  );
  await baton.send('Hello');
  await expect(baton.replies('Business')).toContainText('Half');
  await page.reload();
  await expect(baton.replies('Tech')).toContainText('One.');
  await baton.button('Retry').click();
  await expect(baton.replies('Writer')).toContainText('The minutes.');
  expect(provider.requests[4]!.body).toEqual(provider.requests[3]!.body);
});
