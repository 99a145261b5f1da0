import { AxeBuilder } from '@axe-core/playwright';
import type { Recorded, Reply } from './mock/script';
import type { Baton } from './support/baton';
import { caseRow, DESK, openBench, route, runTests } from './support/bench';
import { downloaded } from './support/keeping';
import { expect, test } from './support/test';

const CSV =
  'Agent;Message\nREFUNDS;refunds please\nsales;=sales please\nSales;refunds by mistake\n';

async function importCases(baton: Baton, csv = CSV): Promise<void> {
  await baton.importDesign(DESK);
  await baton.importFile('cases.csv', csv);
  await expect(caseRow(baton, 1)).toBeVisible();
}

test('the first example passes on the demo, and cases are edited in place', async ({
  baton,
  page,
}) => {
  await openBench(baton);
  await runTests(baton, '3 of 3 passed');
  await expect(page.getByText('These results come from a simulation')).toBeVisible();
  await expect(page.getByText(/^the offline demo \(simulated\) · \d+ model calls/)).toBeVisible();
  await expect(page.getByText('no case', { exact: true })).toHaveCount(3);

  await baton.button('Add case').click();
  await page.keyboard.type('I forgot my password');
  await page.getByLabel('Case 4: expected agent').selectOption('Support');
  await expect(page.getByText('have changed since this run')).toBeVisible();
  await baton.button('Remove case 4').click();
  await baton.button('Bring back').click();
  await baton.button('Edit case 4').click();
  await page.getByLabel('Path').fill('Triage, Support');
  await page.getByLabel('Never calls').fill('search_help');
  await page.keyboard.press('Escape');
  await runTests(baton, '3 of 4 passed');
  await expect(caseRow(baton, 4)).toContainText('search_help was called, and must not be.');
  await expect(caseRow(baton, 4)).not.toContainText('Expected the path');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.reload();
  await openBench(baton);
  await expect(page.getByText('3 of 4 passed')).toBeVisible();
  await page.getByRole('tab', { name: 'Design' }).click();
  await expect(page.getByText('no case', { exact: true })).toHaveCount(0);
});

test('a misroute is explained, drawn, exported and opened', async ({ baton, page, provider }) => {
  await provider.connect(page);
  provider.replyWith(route);
  await importCases(baton);
  await runTests(baton, '2 of 3 passed');
  await expect(caseRow(baton, 3)).toContainText('Expected Sales, but Refunds answered.');
  await expect(page.getByText('6 model calls · 720 tokens · cost unknown')).toBeVisible();
  await expect(page.getByText('simulation')).toBeHidden();
  await expect(page.getByText('1/2 misrouted')).toBeVisible();

  const csv = (await downloaded(baton.button('Export CSV'))).content.toString();
  expect(csv).toContain(`"'=sales please",passed,Sales,Sales`);
  const xml = (await downloaded(baton.button('Export JUnit XML'))).content.toString();
  const failures = await page.evaluate((text) => {
    const report = new DOMParser().parseFromString(text, 'application/xml');
    return [...report.querySelectorAll('failure')].map((each) => each.getAttribute('message'));
  }, xml);
  expect(failures).toEqual(['Expected Sales, but Refunds answered.']);

  await page.getByRole('tab', { name: 'Confusion matrix' }).click();
  await baton.button('1 expected at Sales, answered by Refunds').click();
  await expect(caseRow(baton, 1)).toBeHidden();
  await baton.button('Debug case 3').click();
  await expect(baton.log).toContainText('refunds by mistake');
  await baton.expectActive('refunds');
  const verdict = page.getByRole('status').filter({ hasText: 'Failed · refunds by mistake' });
  await expect(verdict).toContainText('Expected Sales, but Refunds answered.');
  await baton.ask('And now?');
  await expect(baton.replies('Refunds')).toHaveCount(2);

  await baton.button('New chat').click();
  await expect(verdict).toBeHidden();
  await openBench(baton);
  await baton.button('Debug case 3').click();
  await expect(baton.log).toContainText('And now?');

  await page.reload();
  await openBench(baton);
  await expect(page.getByText('2 of 3 passed')).toBeVisible();
  await expect(page.getByText('have changed since this run')).toBeHidden();
});

test('a bad file names its row and adds nothing, and Swarm evals take one call each', async ({
  baton,
  page,
  provider,
}) => {
  await provider.connect(page);
  provider.replyWith(route);
  await baton.importDesign(DESK);
  await baton.importFile('bad.csv', 'message,agent\nHello,sales\nHi,Refnds\n');
  await expect(baton.alert).toContainText(
    'row 3: no agent with the id or name "Refnds"; did you mean "Refunds"?',
  );

  const swarm = [
    { conversation: [{ role: 'user', content: 'sales' }], function: 'transfer_to_sales' },
    { conversation: [{ role: 'user', content: 'Nice day' }], function: 'None' },
  ];
  await baton.importFile('triage_cases.json', JSON.stringify(swarm));
  await expect(baton.alert).toBeHidden();
  await runTests(baton, '2 of 2 passed');
  expect(provider.requests).toHaveLength(2);
  await baton.button('Debug case 1').click();
  await expect(baton.log).toContainText('expects only the first call');
  await expect(baton.log).not.toContainText('You stopped');
});

test('two runs are compared, and repeats show a flaky case', async ({ baton, page, provider }) => {
  await provider.connect(page);
  provider.replyWith(route);
  await importCases(baton);
  await runTests(baton, '2 of 3 passed');

  let asked = 0;
  provider.replyWith((request: Recorded): Reply => {
    const said = request.last.content;
    if (said === 'refunds by mistake') return { calls: ['transfer_to_sales'] };
    if (said === '=sales please') return { status: 400, error: 'Not today.' };
    return said === 'refunds please' && ++asked === 2 ? 'No.' : route(request);
  });
  await page.getByLabel('Repeats').selectOption('3 times');
  await runTests(baton, '1 of 3 passed');
  await expect(caseRow(baton, 1)).toContainText(/Flaky.*2\/3 attempts, 95% interval 21% to 94%/);
  await expect(caseRow(baton, 2)).toContainText(/Provider error.*Not today\./);

  await page.getByRole('tab', { name: 'Compare runs' }).click();
  await expect(page.locator('details', { hasText: '1 fixed' })).toContainText('by mistake');
  await expect(page.locator('details', { hasText: '1 broken' })).toContainText('refunds please');
  await expect(page.getByText('1 not comparable')).toBeVisible();
});

test('six cases run at a time, and Stop ends them', async ({ baton, page, provider }) => {
  await provider.connect(page);
  const hold = provider.hold();
  provider.replyWith(() => ({ text: ['Wait', hold] }));
  await importCases(baton, `message,agent\n${'sales,sales\n'.repeat(120)}`);
  await expect(page.getByText('about 240 model calls')).toBeVisible();
  await baton.button('Run tests').click();
  await expect.poll(() => provider.requests.length).toBe(6);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await baton.button('Stop').click();
  await expect(page.getByText('0 of 120 passed')).toBeVisible();
  await expect(baton.button('120 not run')).toBeVisible();
  await expect.poll(() => provider.requests.filter(({ aborted }) => aborted).length).toBe(6);
  expect(provider.requests).toHaveLength(6);
  hold.release();
});

test('a turn becomes a case with its stand-in, and live tools run only when allowed', async ({
  baton,
  page,
  provider,
}) => {
  await provider.connect(page, { preset: 'DeepSeek', model: 'deepseek-chat' });
  provider.replyWith(({ last }) => (last.role === 'user' ? { calls: ['ask_me'] } : 'Done.'));
  const tools = [{ name: 'ask_me', kind: 'ask' }];
  const agents = [{ id: 'a', tools: ['ask_me'] }];
  const cases = [{ messages: [{ role: 'user', content: 'Old' }] }];
  await baton.importDesign({ agents, tools, cases });
  const answer = async (): Promise<void> => {
    await page.getByLabel('Result of ask_me').fill('42');
    await baton.button('Submit').click();
  };
  await baton.send('New');
  await answer();
  await baton.idle();
  await baton.log.getByRole('button', { name: 'Keep as test case' }).click();
  await baton.button('Show cases').click();

  await page.getByLabel('Allow live tools').check();
  await baton.button('Run tests').click();
  await answer();
  await expect(page.getByText('2 of 2 passed')).toBeVisible();
  await expect(page.getByText(/4 model calls · 480 tokens · \$0\.000\d/)).toBeVisible();
  await runTests(baton, '1 of 2 passed');
  await expect(caseRow(baton, 1)).toContainText('ask_me is a live tool.');
});

test('a reload during a long run keeps its results so far', async ({ baton, page, provider }) => {
  await provider.connect(page);
  const hold = provider.hold();
  provider.replyWith((request) =>
    request.last.content === 'slow' ? { text: [hold] } : route(request),
  );
  await importCases(baton, 'message,agent\nsales,sales\nslow,sales');
  await page.clock.install();
  await baton.button('Run tests').click();
  await expect(caseRow(baton, 1)).toContainText('Passed');
  await page.clock.fastForward(10_000);

  const other = await page.context().newPage();
  await expect(async () => {
    await other.goto(page.url());
    await other.getByRole('tab', { name: 'Test' }).click();
    await expect(other.getByText('1 of 2 passed')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await page.reload();
  await openBench(baton);
  await expect(page.getByText('The run was stopped before its end.')).toBeVisible();
  hold.release();
});
