import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './support/test';

async function downloaded(page: Page, button: string): Promise<{ name: string; content: Buffer }> {
  const event = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  const download = await event;
  return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
}

test('the code follows the design, and leaves as a file, a copy or a project', async ({
  baton,
  page,
  context,
}) => {
  await page.getByRole('tab', { name: 'Code' }).click();
  const source = page.getByRole('region', { name: 'Exported source' });
  await expect(source).toContainText('name="Triage"');
  await expect(source.locator('.text-group').first()).toHaveText('import');

  await baton.node('triage').click();
  await page.getByRole('textbox', { name: 'Instructions' }).fill('Say "你好".');
  await expect(source).toContainText('instructions="Say \\"你好\\"."');
  await expect(source.getByText('你好')).toBeInViewport();

  const targets = {
    'OpenAI Agents SDK (Python)': ['main.py', 'from agents import'],
    'OpenAI Agents SDK (TypeScript)': ['main.ts', "from '@openai/agents'"],
    'LangGraph Swarm (Python)': ['main.py', 'create_swarm('],
    Mermaid: ['design.mmd', 'flowchart LR'],
    'Swarm (Python)': ['main.py', 'from swarm import'],
  } as const;
  for (const [label, [fileName, mark]] of Object.entries(targets)) {
    await page.getByLabel('Target').selectOption({ label });
    await expect(source).toContainText(mark);
    const { name, content } = await downloaded(page, 'Download code');
    expect([name, content.toString()]).toEqual([fileName, await source.textContent()]);
  }

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await baton.button('Copy').click();
  await expect(baton.button('Copied')).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(code).toBe(await source.textContent());

  const files = unzipSync((await downloaded(page, 'Project zip')).content);
  expect(Object.keys(files).map((path) => path.replace('support-desk-swarm/', ''))).toEqual([
    'main.py',
    'README.md',
    'requirements.txt',
    'cases.json',
    'test_cases.py',
  ]);
  expect(strFromU8(files['support-desk-swarm/main.py']!)).toBe(code);
});

test('what a target cannot do is listed above the code and in it', async ({ baton, page }) => {
  await baton.importDesign({
    agents: [{ id: 'a' }],
    tools: [{ name: 'verify_pin', kind: 'script', code: 'function run() {}' }],
  });
  await page.getByRole('tab', { name: 'Code' }).click();
  const differences = page.getByRole('region', { name: 'Where this code differs' });
  const sentence = 'fail until they are ported to Python: verify_pin.';
  await expect(differences).toContainText(sentence);
  await expect(page.getByRole('region', { name: 'Exported source' })).toContainText(sentence);

  await page.getByLabel('Target').selectOption({ label: 'OpenAI Agents SDK (TypeScript)' });
  await expect(differences).toBeHidden();
});
