import type { Route } from '@playwright/test';
import {
  card,
  cards,
  centreOf,
  clickLine,
  drag,
  edge,
  handoff,
  hiddenParts,
  nameEditor,
  typeName,
} from './support/canvas';
import { Baton } from './support/baton';
import { deskActions } from './support/firstDesk';
import { expect, test } from './support/test';

// The view then jumps and does not glide, so that a point on the screen stays where it was measured.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const trio = {
  agents: [
    { id: 'a', name: 'Ann', position: { x: 0, y: 0 } },
    { id: 'b', name: 'Bob', position: { x: 400, y: 0 } },
    { id: 'c', name: 'Cy', position: { x: 400, y: 200 } },
  ],
  handoffs: [{ from: 'a', to: 'b' }],
};

test('a newcomer gets from an empty design to the answer of a four-agent desk in 20 actions', async ({
  baton,
  page,
}) => {
  await baton.importDesign({ agents: [{ id: 'first' }] });
  const actions = deskActions(page);
  expect(actions.length).toBeLessThanOrEqual(20);
  for (const action of actions) await action();

  await expect(baton.replies('Refunds')).toBeVisible();
  for (const name of ['Sales', 'Refunds', 'Support']) {
    await expect(handoff(page, 'Triage', name)).toBeAttached();
    await expect(handoff(page, name, 'Triage')).toBeAttached();
    await expect(card(page, name)).toBeInViewport({ ratio: 1 });
  }
  // Only Baton has moved the view, so it still fits itself to a smaller window.
  await baton.button('Add agent').click();
  await page.setViewportSize({ width: 1000, height: 700 });
  await expect.poll(() => hiddenParts(page)).toEqual([]);
});

test('edges are drawn, reconnected and deleted with the pointer', async ({ baton, page }) => {
  await baton.importDesign(trio);
  const grip = () => centreOf(baton.node('a').locator('.grip'));
  await drag(page, await grip(), await centreOf(baton.node('c')));
  await expect(handoff(page, 'Ann', 'Cy')).toHaveClass(/selected/);
  await page.keyboard.press('Delete');
  await expect(handoff(page, 'Ann', 'Cy')).toHaveCount(0);

  await clickLine(handoff(page, 'Ann', 'Bob'));
  await expect(page.getByText('transfer_to_bob', { exact: true })).toBeVisible();
  await drag(page, await centreOf(page.locator('.grip-to')), await centreOf(baton.node('c')));
  await expect(handoff(page, 'Ann', 'Cy')).toBeAttached();
  await drag(page, await centreOf(page.locator('.grip-from')), await centreOf(baton.node('b')));
  await expect(handoff(page, 'Bob', 'Cy')).toBeAttached();
  await expect(page.locator('.react-flow__edge')).toHaveCount(1);

  const start = await grip();
  await drag(page, start, { x: start.x + 60, y: start.y - 150 });
  await typeName(page, 'Dee');
  await page.keyboard.press('Enter');
  await expect(handoff(page, 'Ann', 'Dee')).toBeAttached();

  await page.mouse.dblclick(start.x - 120, start.y + 220);
  await expect(cards(page)).toHaveCount(5);
  await expect(nameEditor(page)).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(cards(page)).toHaveCount(4);
});

test('a drag is one undo step, and Tidy is another', async ({ baton, page }) => {
  await baton.importDesign(trio);
  await expect(baton.button('Undo')).toBeDisabled();
  const place = () => baton.node('c').evaluate((node) => node.style.transform);
  const before = await place();
  const start = await centreOf(baton.node('c'));
  await drag(page, start, { x: start.x - 200, y: start.y + 90 });
  await expect(baton.button('Undo')).toBeEnabled();
  const dragged = await place();
  expect(dragged).not.toBe(before);

  await baton.button('Tidy').click();
  await expect.poll(place).not.toBe(dragged);
  await baton.button('Undo').click();
  await expect.poll(place).toBe(dragged);
  await baton.button('Undo').click();
  await expect.poll(place).toBe(before);
  await expect(baton.button('Undo')).toBeDisabled();
  await baton.button('Redo').click();
  await expect.poll(place).toBe(dragged);
});

test('a name that is taken is refused in place, and the entry cannot be deleted', async ({
  baton,
  page,
}) => {
  await baton.importDesign(trio);
  await baton.node('b').dblclick();
  await typeName(page, 'Ann');
  await page.keyboard.press('Enter');
  await expect(baton.node('b').getByRole('alert')).toHaveText('“Ann” is already used.');
  await page.keyboard.press('Escape');
  await expect(baton.node('b')).toHaveText('Bob');

  await page.keyboard.press('F2');
  await typeName(page, '张飞');
  await nameEditor(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(nameEditor(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(handoff(page, 'Ann', '张飞')).toBeAttached();

  await page.keyboard.press('F2');
  await typeName(page, 'Bo');
  await baton.node('a').click();
  await expect(card(page, 'Bo')).toBeVisible();
  await page.keyboard.press('Delete');
  await expect(baton.alert).toContainText('Ann is the entry');
  await expect(cards(page)).toHaveCount(3);
});

test('Delete takes the selected card, whichever one the pointer has pressed since', async ({
  baton,
  page,
}) => {
  const refunds = baton.node('refunds');
  for (const press of [
    () => refunds.click({ button: 'right' }),
    () => refunds.locator('.grip').click(),
  ]) {
    await baton.node('sales').click();
    await press();
    await page.keyboard.press('Delete');
    await expect(baton.node('sales')).toHaveCount(0);
    await expect(refunds).toBeVisible();
    await baton.button('Undo').click();
  }
});

test('keys in a text field leave the selected card alone', async ({ baton, page }) => {
  await baton.importDesign(trio);
  await baton.node('b').click();
  const instructions = page.getByRole('textbox', { name: 'Instructions' });
  for (const field of [instructions, baton.message]) {
    await field.fill('some words');
    for (const key of ['Control+Backspace', 'Alt+Backspace', 'Shift+Delete', 'Delete', 'a', 'g']) {
      await field.press(key);
    }
    await expect(field).toHaveValue(/ag$/);
  }
  await expect(cards(page)).toHaveCount(3);
  await expect(baton.node('b')).toHaveClass(/selected/);
});

test('the keyboard alone connects, moves, adds, deletes and undoes', async ({ baton, page }) => {
  await baton.importDesign(trio);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await baton.node('b').focus();
  await press('Enter', 'c');
  await expect(page.getByText('Choose who takes over from Bob')).toBeVisible();
  await press('Tab', 'Enter');
  await expect(handoff(page, 'Bob', 'Cy')).toHaveClass(/selected/);
  await press('c', 'Shift+Tab', 'Shift+Tab', 'Enter');
  await expect(handoff(page, 'Bob', 'Ann')).toBeAttached();

  await baton.stopClock();
  await press('Enter', 'ArrowDown', 'ArrowDown');
  await expect(baton.node('a')).toHaveCSS('transform', 'matrix(1, 0, 0, 1, 0, 10)');
  await press('ControlOrMeta+z');
  await expect(baton.node('a')).toHaveCSS('transform', 'matrix(1, 0, 0, 1, 0, 0)');

  await press('a');
  await typeName(page, 'Dee');
  await press('Enter', 'ControlOrMeta+d');
  await expect(card(page, 'Dee 2')).toHaveClass(/selected/);
  await press('ControlOrMeta+z');
  await expect(cards(page)).toHaveCount(4);
  await expect(page.getByRole('textbox', { name: 'Instructions' })).toHaveCount(0);
  await press('Enter', 'Delete');
  await expect(cards(page)).toHaveCount(3);

  await expect(page.locator('[data-canvas]')).toBeFocused();
  await press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    'Add an agent',
  );
});

test('a screen reader hears the cards and the edits, and keys go to what it is on', async ({
  baton,
  page,
}) => {
  await baton.importDesign(trio);
  const heard = await baton.listen();
  const lastHeard = expect.poll(() => heard.at(-1));
  // The narrator loads once the canvas has had the focus.
  await expect(async () => {
    await baton.node('b').press('Enter');
    await baton.node('a').press('Enter');
    expect(heard.at(-1)).toBe('Selected Ann.');
  }).toPass();
  await expect(baton.node('a')).toHaveAccessibleDescription(
    /^selected\. entry\. active\. Hands off to: Bob\. Enter selects it/,
  );

  for (const key of ['c', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await lastHeard.toBe('Added 1 handoff. Selected Handoff from Ann to Cy.');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Delete');
  await lastHeard.toBe('Removed Bob and 1 handoff.');
  await expect(handoff(page, 'Ann', 'Cy')).toBeAttached();

  await handoff(page, 'Ann', 'Cy').focus();
  await expect(handoff(page, 'Ann', 'Cy')).toHaveCSS('outline-style', 'none');
  await expect(handoff(page, 'Ann', 'Cy').locator('.link-line')).toHaveCSS('stroke-width', '5px');

  await baton.node('c').focus();
  await page.keyboard.press('i');
  await expect(page.getByRole('heading', { name: 'Cy' })).toBeFocused();
  await page.getByLabel('Instructions').press('Escape');
  await expect(page.getByLabel('Instructions')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(baton.node('c')).toBeFocused();
});

test('cards are copied to another tab with their edges and tools', async ({
  baton,
  page,
  context,
  appUrl,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  // On a slow network, the first copy comes before the code that edits.
  const commands = new Promise<Route>((hold) => void page.route('**/commands-*.js', hold));
  await baton.node('triage').click();
  await baton.node('sales').click({ modifiers: ['Shift'] });
  await page.keyboard.press('ControlOrMeta+c');
  await (await commands).continue();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('sales');

  const other = new Baton(await context.newPage());
  await other.page.goto(appUrl);
  await other.importDesign({ agents: [{ id: 'sales' }] });
  await other.node('sales').click();
  await other.page.keyboard.press('ControlOrMeta+v');
  await expect(cards(other.page)).toHaveCount(3);
  await expect(card(other.page, 'Sales')).toContainText('list_plans');
  await expect(handoff(other.page, 'Sales', 'Triage')).toBeAttached();

  await other.page.keyboard.press('ControlOrMeta+x');
  await expect(cards(other.page)).toHaveCount(1);
  await other.page.evaluate(() =>
    navigator.clipboard.writeText('{"batonClipboard": {"baton": 1, "agents": [{}]}}'),
  );
  await other.page.keyboard.press('ControlOrMeta+v');
  await expect(other.alert).toContainText('agents[0].id: is missing');
  await expect(cards(other.page)).toHaveCount(1);
});

test('a swept selection becomes a group, with an order and a way out', async ({ baton, page }) => {
  await baton.importDesign(trio);
  const [top, bottom] = [await centreOf(baton.node('b')), await centreOf(baton.node('c'))];
  await page.keyboard.down('Shift');
  await drag(page, { x: top.x - 140, y: top.y - 60 }, { x: bottom.x + 140, y: bottom.y + 60 });
  await page.keyboard.up('Shift');
  await baton.button('Add group').click();
  await typeName(page, 'Board');
  await page.keyboard.press('Enter');
  const board = card(page, 'Board');
  await expect(board.getByRole('listitem')).toHaveText(['Bob', 'Cy']);
  await board.getByRole('button', { name: 'Move Cy earlier' }).click();
  await expect(board.getByRole('listitem')).toHaveText(['Cy', 'Bob']);

  await drag(page, await centreOf(board.locator('.grip')), await centreOf(baton.node('a')));
  const then = edge(page, 'After Board, Ann takes over');
  await expect(then).toHaveClass(/selected/);
  await page.keyboard.press('Escape');
  await then.focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Delete');
  await expect(then).toHaveCount(0);

  await board.click();
  await board.getByRole('button', { name: 'Add a member' }).click();
  await baton.node('a').click();
  await expect(board.getByRole('listitem')).toHaveText(['Cy', 'Bob', 'Ann']);
});
