import { deskActions } from '../../e2e/support/firstDesk';
import { verdict, type Row } from '../report';
import { inTab, type Tab } from './tab';
import { pagePart } from './table';

type Actions = (() => Promise<unknown>)[];

function actionsRow(
  label: string,
  most: number,
  prepare: (tab: Tab) => Promise<Actions>,
): Promise<Row> {
  return inTab('baton', async (tab) => {
    const actions = await prepare(tab);
    for (const action of actions) await action();
    await tab.page.locator('[role=log][aria-busy=false] article').first().waitFor();
    return [label, String(actions.length), '', '', verdict(String(most), actions.length <= most)];
  });
}

export const actions = pagePart(async () => [
  await actionsRow(
    'Actions from an empty design to the answer of a 4-agent desk',
    20,
    async (tab) => {
      await tab.import({ baton: 1, agents: [{ id: 'first' }] }, 1);
      return deskActions(tab.page);
    },
  ),
  await actionsRow('Actions to an answer of the built-in example', 1, async ({ page }) => [
    () =>
      page.getByRole('log').locator('..').getByRole('group').getByRole('button').first().click(),
  ]),
]);
