import { expect, type Locator, type Page } from '@playwright/test';

interface Point {
  x: number;
  y: number;
}

export function cards(page: Page): Locator {
  return page.locator('.react-flow__node');
}

export function card(page: Page, name: string): Locator {
  return cards(page).and(page.getByLabel(name, { exact: true }));
}

export function edge(page: Page, description: string): Locator {
  return page.locator('.react-flow__edge').and(page.getByLabel(description, { exact: true }));
}

export function handoff(page: Page, from: string, to: string): Locator {
  return edge(page, `Handoff from ${from} to ${to}`);
}

export async function expectLabel(line: Locator, text: string | RegExp): Promise<void> {
  const id = await line.getAttribute('data-id');
  await expect(line.page().locator(`[data-link="${id}"]`)).toHaveText(text);
}

/** Once the view has stopped gliding. */
export async function centreOf(element: Locator): Promise<Point> {
  await element.hover({ trial: true });
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}

/** The middle of a curved line is not the middle of its box. */
export async function clickLine(line: Locator): Promise<void> {
  const { x, y } = await line.locator('.link-line').evaluate((path: SVGPathElement) => {
    const point = path.getPointAtLength(path.getTotalLength() / 2);
    const onScreen = point.matrixTransform(path.getScreenCTM()!);
    return { x: onScreen.x, y: onScreen.y };
  });
  await line.page().mouse.click(x, y);
}

export function nameEditor(page: Page): Locator {
  return page.getByRole('textbox', { name: 'What to call it' });
}

/** Types into the card that is waiting for its name. */
export async function typeName(page: Page, name: string): Promise<void> {
  await expect(nameEditor(page)).toBeFocused();
  await page.keyboard.type(name);
}

/** The cards and edges with a corner that is off the canvas or under a control. */
export function hiddenParts(page: Page): Promise<unknown[]> {
  return page.locator('.react-flow__node, .link-line').evaluateAll((parts) =>
    parts.flatMap((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const corners = [left, right].flatMap((x) =>
        [top, bottom].map((y) => document.elementFromPoint(x, y)),
      );
      const isClear = corners.every((at) => at?.closest('.react-flow'));
      return isClear ? [] : part.closest('[data-id]')?.ariaLabel;
    }),
  );
}
