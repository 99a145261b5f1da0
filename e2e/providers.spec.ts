import { PROFILES } from './mock/profiles';
import type { Reply } from './mock/script';
import { openConnections } from './support/provider';
import { expect, test } from './support/test';

const TWO_PROVIDERS = {
  resume: 'entry',
  agents: [
    { id: 'triage', name: 'Triage' },
    { id: 'refunds', name: 'Refunds', connection: 'Careful', model: 'chosen-model' },
  ],
  handoffs: [{ from: 'triage', to: 'refunds' }],
};

test('each agent runs on the connection that it names, once accepted and unless overridden', async ({
  baton,
  page,
  provider,
  otherProvider,
}) => {
  provider.profile = PROFILES.openai;
  otherProvider.profile = PROFILES.anthropic;
  provider.replyWith(({ tools }) =>
    tools.length > 0
      ? { reasoning: 'A refund.', calls: ['transfer_to_refunds'] }
      : 'From the default.',
  );
  otherProvider.replyWith(() => 'From the other.');
  const lastReply = baton.replies('Refunds').last();
  await provider.connect(page, { preset: 'OpenAI' });
  await baton.importDesign(TWO_PROVIDERS);
  await baton.ask('Refund, please.');
  await expect(lastReply).toContainText('From the default.');

  await baton.button('Accept').click();
  await baton.ask('Again.');
  await expect(baton.alert).toContainText('not set up on this device');
  await baton.button('Check the connection').click();
  await baton.button('Set up Careful').click();
  await otherProvider.fill(page.getByRole('dialog'), { preset: 'Anthropic' });
  await baton.button('Keep, not as default').click();
  await baton.button('Retry').click();
  await expect(lastReply).toContainText('From the other.');
  expect(otherProvider.requests.map(({ body }) => body.model)).toEqual(['chosen-model']);
  expect(JSON.stringify(otherProvider.requests)).not.toMatch(new RegExp(`seal-|${provider.key}`));

  const dialog = await openConnections(page);
  await dialog.getByText('More options').click();
  await dialog.getByLabel('Use the default for every agent').check();
  await baton.button('Save').click();
  await baton.ask('Once more.');
  await expect(lastReply).toContainText('From the default.');
  expect(otherProvider.requests).toHaveLength(1);
  expect(new Set(provider.requests.map(({ body }) => body.model))).toEqual(new Set(['mock-1']));
});

test('a failure shows the provider’s words without the key, and Retry recovers from each', async ({
  baton,
  page,
  provider,
}) => {
  await provider.connect(page);
  provider.reply({
    status: 429,
    error: { type: 'insufficient_quota', message: `${provider.key} is spent.` },
  });
  await baton.ask('Hi');
  await expect(baton.alert).toContainText('[key] is spent.');
  await expect(baton.alert).toContainText('Add credit');
  expect(provider.requests).toHaveLength(1);

  const failures = [
    [
      {
        text: 'Half',
        calls: ['transfer_to_refunds'],
        end: { error: { message: 'Upstream fell over.' } },
      },
      'Upstream fell over.',
    ],
    [{ text: 'Half', end: 'reset' }, 'cut off'],
    [
      { status: 200, body: '<html>Log in</html>', headers: { 'content-type': 'text/html' } },
      'did not answer as a model API',
    ],
    [{ status: 429, error: 'Later.', headers: { 'retry-after': '600' } }, 'a wait of 600 s'],
  ] satisfies [Reply, string][];
  for (const [reply, said] of failures) {
    provider.reply(reply);
    await baton.button('Retry').click();
    await expect(baton.alert).toContainText(said);
  }
  await baton.expectActive('triage');

  provider.reply({ reasoning: 'Private musing.', text: 'Back again.' });
  await baton.button('Retry').click();
  await expect(baton.replies().last()).toContainText('Back again.');
  await expect(baton.alert).toBeHidden();
  await expect(page.getByText('Private musing.')).toBeHidden();
  await baton.replies().last().getByText('Reasoning').click();
  await expect(page.getByText('Private musing.')).toBeVisible();

  provider.reply({ status: 429, error: 'Slow down.', headers: { 'retry-after': '55' } });
  await baton.send('More');
  await expect(baton.log).toContainText(/Retrying in [45]\d s/);
  await baton.button('Stop').click();
  await baton.idle();
});
