import { readFile } from 'node:fs/promises';
import { MAX_AGENTS, MAX_HANDOFFS } from '../src/engine/limits';
import { cards, centreOf, handoff, hiddenParts } from './support/canvas';
import { expect, test } from './support/test';

function ring(size: number, handoffs: number) {
  return {
    agents: Array.from({ length: size }, (_, n) => ({ id: `a${n}`, description: `Topic ${n}.` })),
    handoffs: Array.from({ length: handoffs }, (_, n) => ({
      from: `a${n % size}`,
      to: `a${(n + 1 + Math.floor(n / size)) % size}`,
    })),
  };
}

function desk(size: number) {
  const { agents } = ring(size, 0);
  const handoffs = agents.slice(1).flatMap(({ id }) => [
    { from: 'a0', to: id },
    { from: id, to: 'a0' },
  ]);
  return { agents, handoffs };
}

for (const [design, viewport] of [
  [desk(4), { width: 390, height: 780 }],
  [desk(31), { width: 1280, height: 560 }],
  [ring(24, 48), { width: 1440, height: 900 }],
  [ring(200, 400), { width: 1440, height: 900 }],
] as const) {
  const size = design.agents.length;
  test(`no part of ${size} cards or their edges is hidden after the first fit, at ${viewport.width} px`, async ({
    baton,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await baton.importDesign(design);
    await expect(cards(page)).toHaveCount(size);
    await expect(page.getByRole('button', { name: /\d checks/ })).toBeVisible();
    await expect(page.getByRole('img', { name: 'Overview of the design' })).toHaveCount(
      size > 40 ? 1 : 0,
    );
    await expect.poll(() => hiddenParts(page)).toEqual([]);
  });
}

test('cards show the ends of long names, and keep their colours when another goes', async ({
  baton,
  page,
}) => {
  const long = 'Enterprise Billing and Invoicing';
  await baton.importDesign({
    agents: [{ id: 'a' }, { id: 'b', name: `${long} EMEA` }, { id: 'c', name: `${long} APAC` }],
  });
  await expect(baton.node('c').getByText('APAC', { exact: true })).toBeInViewport({ ratio: 0.99 });
  const avatar = baton.node('c').locator('[data-initial]');
  const colour = await avatar.getAttribute('style');
  await baton.node('b').click();
  await page.keyboard.press('Delete');
  await expect(cards(page)).toHaveCount(2);
  await expect(avatar).toHaveAttribute('style', colour!);
});

test('a design at the limits opens, and shows detail and edges where one looks', async ({
  baton,
  page,
}) => {
  test.slow();
  const patience = { timeout: 60_000 };
  await baton.importDesign(ring(MAX_AGENTS, MAX_HANDOFFS), patience);
  await expect(cards(page)).toHaveCount(MAX_AGENTS, patience);
  await baton.expectActive('a0');
  await expect(handoff(page, 'a0', 'a1')).toBeAttached();
  await expect(handoff(page, 'a900', 'a901')).toHaveCount(0);

  const { x, y } = await centreOf(baton.node('a900'));
  await page.mouse.dblclick(x, y);
  await expect(baton.node('a900')).toContainText('Topic 900.');
  await expect(handoff(page, 'a900', 'a901')).toBeAttached();
});

test('typing in the inspector changes no other card and no edge', async ({ baton, page }) => {
  await baton.node('sales').click();
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await name.click();
  const touched = await page.locator('.react-flow__viewport').evaluateHandle((viewport) => {
    const ids = new Set<string | null | undefined>();
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        ids.add(element?.closest('[data-id]')?.getAttribute('data-id'));
      }
    }).observe(viewport, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['d', 'class', 'style'],
    });
    return ids;
  });
  await name.fill('Sales desk');
  await expect(baton.node('sales')).toContainText('Sales desk');
  expect(await touched.evaluate((ids) => [...ids])).toEqual(['sales']);
});

test('a large design takes in what is typed, and an edit right after it', async ({
  baton,
  page,
}) => {
  await baton.importDesign(ring(41, 41));
  await baton.node('a1').click();
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await name.fill('Sales');
  await expect(baton.node('a1')).toContainText('Sales');
  await name.fill('Gone');
  await baton.button('Delete this agent').click();
  await expect(cards(page)).toHaveCount(40);
  await baton.button('Undo').click();
  await expect(baton.node('a1')).toContainText('Gone');
});

test('the picture holds the whole design with its edges, wherever the view is', async ({
  baton,
  page,
}) => {
  await baton.importDesign({
    agents: [
      { id: 'a', position: { x: -500, y: 300 } },
      { id: 'b', position: { x: 100, y: 300 } },
    ],
    handoffs: [{ from: 'a', to: 'b' }],
  });
  await baton.button('Zoom in').click({ clickCount: 3 });
  await baton.button('Share').click();
  const download = page.waitForEvent('download');
  await baton.button('Download PNG').click();
  const png = await readFile(await (await download).path());
  const { width, middle } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      pen.drawImage(image, 0, 0);
      const reds = pen
        .getImageData(image.width / 2, 0, 1, image.height)
        .data.filter((_, n) => n % 4 === 0);
      return { width: image.width, middle: [...reds] };
    },
    [...png],
  );
  // Both cards and a margin, at twice the size. Halfway between them is only the edge.
  expect(Math.abs(width - 2 * (600 + 232 + 80))).toBeLessThan(3);
  const inked = middle.filter((red) => red < 210).length;
  expect(inked).toBeGreaterThan(0);
  expect(inked).toBeLessThan(8);
});
