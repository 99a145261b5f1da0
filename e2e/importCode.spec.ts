import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { sourceProject } from '../src/engine/testing/sourceProjects';
import { expect, test } from './support/test';

const STRAYS = [
  { path: 'clinic/.venv/lib/other.py', text: 'from agents import Agent\nAgent(name="Stray")' },
  { path: 'clinic/data.csv', text: 'message,agent\nhello,nobody' },
];

function writeFolder(root: string): string {
  for (const { path, text } of [...sourceProject('clinic'), ...STRAYS]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return join(root, 'clinic');
}

test('files open as a design that runs, with a report beside it', async ({ baton, page }) => {
  const scripts: string[] = [];
  page.on('response', (response) => scripts.push(response.url()));
  await page.getByLabel('Import file').setInputFiles(
    sourceProject('bakery').map(({ path, text }) => ({
      name: path.split('/')[1] ?? '',
      mimeType: 'text/x-python',
      buffer: Buffer.from(text),
    })),
  );
  const report = page.getByRole('region', { name: 'Import report' });
  await expect(report).toContainText('3 agents, 4 handoffs, and 1 tool from 3 files of Swarm');
  await expect(report.getByRole('listitem')).toHaveText([
    /to_complaints.*agents\.py:18.*left out.*value/,
    /price.*agents\.py:26.*stand-in/,
  ]);
  expect(scripts.filter((url) => /\/(python|typescript)-/.test(url))).toEqual([
    expect.stringContaining('/python-'),
  ]);

  const [canvas, panel] = await Promise.all([
    page.locator('.react-flow').boundingBox(),
    report.boundingBox(),
  ]);
  expect(panel?.x).toBeGreaterThanOrEqual((canvas?.x ?? 0) + (canvas?.width ?? Infinity));

  await baton.ask('I would like a cake');
  await baton.expectActive('cakes');
  await baton.button('Dismiss the report').click();
  await expect(report).toBeHidden();
});

test('a zip and a folder are read without their dependencies', async ({ baton, page }, info) => {
  const report = page.getByRole('region', { name: 'Import report' });
  const entries = [...sourceProject('voice'), { ...STRAYS[0]!, path: 'node_modules/x/a.py' }];
  const zip = zipSync(Object.fromEntries(entries.map(({ path, text }) => [path, strToU8(text)])));
  await baton.importFile('pizza.zip', Buffer.from(zip));
  await expect(page).toHaveTitle('pizza · Baton');
  await expect(report).toContainText('2 agents');

  await baton.button('Designs').click();
  await page.getByLabel('Choose a folder').setInputFiles(writeFolder(info.outputPath()));
  await expect(page).toHaveTitle('clinic · Baton');
  await expect(report).toContainText('4 agents');
  await expect(report).toContainText('clinic/team/desk.py:36');
  await expect(baton.alert).toHaveCount(0);

  await baton.importDesign({ agents: [{ id: 'other' }] });
  await expect(report).toBeHidden();

  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath('clinic')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await expect(report).toContainText('4 agents');
});

test('code can be pasted on the page or in the dialog', async ({ baton, page }) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', "```ts\nconst a = new Agent({ name: 'Solo' });\n```");
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(baton.node('solo')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Import report' })).toContainText(
    'Nothing was lost',
  );

  await baton.button('Designs').click();
  await baton.button('Paste code').click();
  await page.getByLabel('Source code').fill('from agents import Agent\nAgent(name=');
  await baton.button('Open as a design').click();
  await expect(baton.alert).toContainText('line 2');
  await baton.button('Designs').click();
  await expect(page.getByLabel('Source code')).toHaveValue(/Agent\(name=$/);
  await page.getByLabel('Source code').fill(sourceProject('travel')[0]?.text ?? '');
  await baton.button('Open as a design').click();
  await baton.expectActive('trains');
});

test('a slow reading shows and can be cancelled, and a failed one says so', async ({
  baton,
  page,
}) => {
  const source = 'from agents import Agent\nAgent(name="Late")';
  const reader = '**/sourceImport.worker-*';
  await page.route(reader, () => {});
  const files = { 'late.py': source, 'cases.csv': 'message,agent\nHi,triage' };
  await page.getByLabel('Import file').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
  const notice = page.getByRole('status').filter({ hasText: 'Reading the code…' });
  await notice.getByRole('button', { name: 'Cancel' }).click();
  await expect(notice).toBeHidden();
  await expect(baton.alert).toContainText(/cases\.csv.*the design that came with it did not open/);

  await page.route(reader, (route) => route.abort());
  await baton.importFile('late.py', source);
  await expect(baton.alert).toContainText('The code reader could not be loaded');
  await expect(baton.node('triage')).toBeVisible();

  await page.unroute(reader);
  await baton.importFile('late.py', source);
  await expect(baton.node('late')).toBeVisible();
  await expect(notice).toBeHidden();
});

test('what cannot be read is refused with its cause, and changes nothing', async ({
  baton,
  page,
}) => {
  const title = await page.title();
  const bomb = zipSync({ 'big.py': new Uint8Array(21 * 1024 * 1024) }, { level: 1 });
  for (const [name, content, cause] of [
    ['main.py', 'from agents import Agent\na = Agent(name="A"', 'main.py: syntax error at line 2'],
    ['main.ts', 'export const one = 1;', 'No agents were found'],
    ['broken.zip', 'not a zip', 'the zip is damaged'],
    ['bomb.zip', Buffer.from(bomb), 'more than 20 MB'],
  ] as const) {
    await baton.importFile(name, content);
    await expect(baton.alert).toContainText(cause);
  }
  await expect(page).toHaveTitle(title);
});
