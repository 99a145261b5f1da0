import { MAX_FILE_BYTES } from '../src/engine/limits';
import { downloaded, expectDesigns, openDesigns, packed, paste } from './support/keeping';
import { expect, test } from './support/test';

const design = (name: string) => JSON.stringify({ baton: 1, name, agents: [{ id: 'solo' }] });
const file = (name: string, text: string) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});

test('a bad file names the place and the cause and changes nothing, and a good one clears that', async ({
  baton,
  page,
}) => {
  await baton.ask('I want a refund for my order');
  const agents = [{ id: 'a', tools: ['refnd'] }];
  await baton.importFile(
    'bad.json',
    JSON.stringify({ baton: 1, agents, tools: [{ name: 'refund' }] }),
  );
  await expect(baton.alert).toContainText('bad.json');
  await expect(baton.alert).toContainText(
    'agents[0].tools[0]: no tool named "refnd"; did you mean "refund"?',
  );
  await baton.expectActive('refunds');

  await baton.importFile('good.json', design('Good'));
  await expect(page).toHaveTitle('Good · Baton');
  await expect(baton.alert).toBeHidden();
  await expect(baton.replies()).toHaveCount(0);
  await expectDesigns(baton, ['Good', 'Support desk']);
});

test('of several files the good ones come in, and each bad one is named', async ({
  baton,
  page,
}) => {
  await page
    .getByLabel('Import file')
    .setInputFiles([
      file('empty.json', ''),
      file('one.json', design('One')),
      file('new.json', '{"baton":2}'),
      file('two.json', design('Two')),
    ]);
  await expect(page).toHaveTitle('One · Baton');
  await expect(baton.alert).toContainText(/empty\.json: the file is empty.*new\.json: .*newer/);
  await expect((await openDesigns(baton)).getByRole('button', { name: /^Delete/ })).toHaveCount(3);

  await page.keyboard.press('Escape');
  const history = file('chat.json', '[{"role":"user","content":"Hi"}]');
  await page.getByLabel('Import file').setInputFiles([file('new.json', '{"baton":2}'), history]);
  await expect(baton.alert).toContainText('chat.json: it was skipped');
});

test('designs come in by drop and paste, but not from a text field or the canvas', async ({
  baton,
  page,
}) => {
  const body = page.locator('body');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.json'));
    return transfer;
  }, design('Dropped'));
  await body.dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText('Drop to import')).toBeVisible();
  await body.dispatchEvent('drop', { dataTransfer });
  await expect(page).toHaveTitle('Dropped · Baton');
  await expect(page.getByText('Drop to import')).toBeHidden();

  await paste(baton.message, design('Typed'));
  await paste(body, design('Clipboard').replace('{', '{"batonClipboard":1,'));
  await paste(body, design('Pasted'));
  await expect(page).toHaveTitle('Pasted · Baton');
  await expectDesigns(baton, ['Pasted', 'Dropped', 'Support desk']);
});

test('a file or a link of 20 MB opens, a byte more does not, and what opened can be passed on', async ({
  baton,
  page,
  appUrl,
}) => {
  test.slow();
  const eventually = expect.configure({ timeout: 60_000 });
  const ofSize = (name: string, bytes: number) => {
    const start = `${design(name).slice(0, -1)},"variables":{"notes":"`;
    return `${start.padEnd(bytes - '"}}'.length, 'x')}"}}`;
  };
  await baton.importFile('over.json', ofSize('Over', MAX_FILE_BYTES + 1));
  await eventually(baton.alert).toContainText(/over\.json.*too large.*20 MB/);
  await page.goto(`${appUrl}#d=${packed(ofSize('Over', MAX_FILE_BYTES + 1))}`);
  await eventually(baton.alert).toContainText(/link is too large.*20 MB/);
  await page.goto(`${appUrl}#d=${packed(ofSize('Link', MAX_FILE_BYTES))}`);
  await eventually(page).toHaveTitle('Link · Baton');
  await baton.importFile('full.json', ofSize('File', MAX_FILE_BYTES));
  await eventually(page).toHaveTitle('File · Baton');

  // With its defaults written out, it is past the limit.
  await baton.button('Share').click();
  await eventually(page.getByRole('dialog')).toContainText('too large for a link');
  const { name, content } = await downloaded(baton.button('Download design'));
  expect(content.length).toBeGreaterThan(MAX_FILE_BYTES);
  await page.keyboard.press('Escape');
  await page.goto(`${appUrl}#d=${packed(design('Small'))}`);
  await eventually(page).toHaveTitle('Small · Baton');
  await baton.importFile(name, content);
  await eventually(page).toHaveTitle('File · Baton');
});

test('the models that a file names are used only once they are accepted', async ({
  baton,
  page,
  provider,
}) => {
  provider.replyWith(() => 'Hello.');
  await provider.connect(page);
  const agents = [{ id: 'a', model: 'costly-9' }];
  await baton.importDesign({ agents });
  await page.reload();
  await expect(page.getByText('This design asks for costly-9')).toBeVisible();
  await baton.ask('One');
  await baton.button('Accept').click();
  await page.reload();
  await baton.ask('Two');
  await expect(baton.button('Accept')).toBeHidden();
  expect(provider.requests.map(({ body }) => body.model)).toEqual([provider.model, 'costly-9']);
});
