import { overlap } from '../src/engine/design/boxes';
import { cards, edge, expectLabel, handoff } from './support/canvas';
import { expect, test } from './support/test';

const agents = ['A', 'B', 'C'].map((name) => ({
  id: name.toLowerCase(),
  name,
  instructions: name,
}));
const twoWay = [
  { from: 'a', to: 'b' },
  { from: 'b', to: 'a' },
];
const transfer = (to: string) => ({ calls: [`transfer_to_${to}`] });

test.beforeEach(({ baton, provider }) => provider.connect(baton.page));

test('the active agent and each crossing are shown as a run goes', async ({
  baton,
  page,
  provider,
}) => {
  await baton.importDesign({ agents, handoffs: [...twoWay, { from: 'a', to: 'c' }] });
  await baton.expectActive('a');
  const hold = provider.hold();
  provider.reply(transfer('b'), transfer('a'), transfer('c'), { text: ['Well ', hold, 'done.'] });
  await baton.send('Hello');
  await hold.reached;
  await expect(baton.node('c')).toContainText('replying');
  await expect(cards(page).locator('[aria-current="true"]')).toHaveCount(1);
  await expectLabel(handoff(page, 'A', 'B'), '1');
  await expectLabel(handoff(page, 'B', 'A'), '2 · bounce');
  await expectLabel(handoff(page, 'A', 'C'), '3');
  await expect(handoff(page, 'B', 'A')).toHaveCSS('color', 'rgb(217, 119, 6)');
  await expect(handoff(page, 'A', 'C').locator('.link-pulse')).toHaveCSS(
    'animation-name',
    'link-pulse',
  );
  hold.release();
  await expect(baton.node('c')).toContainText('active');

  await baton.button('New chat').click();
  await baton.expectActive('a');
  await expect(page.locator('[data-link]')).toHaveCount(0);
});

test('a broken loop is red and labelled, and the fallback needs no edge', async ({
  baton,
  page,
  provider,
}) => {
  // With B in the middle of three, its two edges run level and close together.
  await baton.importDesign({
    agents: [...agents, { id: 'd' }, { id: 'e' }],
    handoffs: [{ from: 'a', to: 'd' }, ...twoWay, { from: 'a', to: 'e' }],
    fallback: 'c',
  });
  provider.reply(transfer('b'), transfer('a'), transfer('b'), 'I will help.');
  await baton.ask('Hello');
  await expectLabel(handoff(page, 'A', 'B'), '1 · loop broken');
  await expectLabel(handoff(page, 'B', 'A'), '2 · loop');
  const label = (text: string) => page.locator('[data-link]', { hasText: text }).boundingBox();
  expect(overlap((await label('1 · loop'))!, (await label('2 · loop'))!)).toBe(false);
  await expect(handoff(page, 'B', 'A')).toHaveCSS('color', 'rgb(220, 38, 38)');
  await expectLabel(edge(page, 'Fallback from A to C'), /^3\s*fallback$/);
  await baton.expectActive('c');
});

test('rules are labelled, and an agent that waits or delegates says so', async ({
  baton,
  page,
  provider,
}) => {
  await baton.importDesign({
    agents: [{ ...agents[0]!, tools: ['research'] }, { ...agents[1]!, tools: ['pay'] }, agents[2]!],
    handoffs: [
      { from: 'a', to: 'b' },
      { from: 'b', to: 'a', context: { kind: 'last', count: 4 }, requires: ['verified'] },
    ],
    tools: [
      { name: 'pay', sensitive: true },
      { name: 'research', kind: 'agent', agent: 'c' },
    ],
  });
  await expectLabel(handoff(page, 'A', 'B'), 'approval');
  await expectLabel(handoff(page, 'B', 'A'), /last 4\s*needs verified/);
  await expect(baton.node('b').getByTitle('Sensitive tool')).toHaveText('pay');

  const hold = provider.hold();
  provider.reply(
    { calls: [{ name: 'research', args: { input: 'Look' } }] },
    { text: [hold, 'Found.'] },
    transfer('b'),
  );
  await baton.send('Hello');
  await hold.reached;
  const tool = edge(page, 'A uses C as a tool');
  await expectLabel(tool, /^working/);
  await expect(baton.node('c')).toContainText('working as a tool');
  await baton.expectActive('a');
  hold.release();
  await expect(baton.node('a')).toContainText('waiting for you');
  await expectLabel(tool, 'as a tool');
});

test('a group shows its speaker, the round and the order of turns', async ({
  baton,
  page,
  provider,
}) => {
  const board = { id: 'board', name: 'Board', members: ['a', 'b'], maxRounds: 3, then: 'c' };
  await baton.importDesign({ agents, groups: [board], entry: 'board' });
  await baton.expectActive('board');
  const hold = provider.hold();
  provider.reply('One.', 'Two.', { text: [hold, 'Three.'] }, 'Summed up.');
  await baton.send('Discuss');
  await hold.reached;
  await baton.expectActive('a');
  await expect(baton.node('board')).toContainText('round 3 of 3');
  await expect(baton.node('board').getByRole('listitem')).toHaveText([
    /A\s*speaking\s*1, 3/,
    /B\s*2/,
  ]);
  hold.release();
  await expectLabel(edge(page, 'After Board, C takes over'), /^1\s*then$/);
  await expect(baton.node('board')).toContainText('ended at 3 of 3');
});

test('"all" is said in words, and only the ways out of one agent are drawn', async ({
  baton,
  page,
  provider,
}) => {
  await baton.importDesign({ agents, handoffs: 'all' });
  await expect(page.getByText('Every agent may hand off to every other')).toBeVisible();
  await expect(page.locator('.react-flow__edge')).toHaveCount(2);
  provider.reply(transfer('c'), 'Here.');
  await baton.ask('Hello');
  await expectLabel(edge(page, 'A may hand off to C'), '1');
  await expect(edge(page, 'C may hand off to B')).toBeAttached();
});
