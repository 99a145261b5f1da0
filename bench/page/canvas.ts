import assert from 'node:assert/strict';
import { centreOf } from '../../e2e/support/canvas';
import { gridDesign } from '../designs';
import { interleaved } from '../measure';
import { figure, ratio, verdict } from '../report';
import type { PageName, Tab } from './tab';
import { besideFloor, pagePart, ratioRow, ROUNDS, sampler } from './table';

const MOVES = 60;
const FRAME_MS = 1000 / 60;
const TYPED = 'Always ask for the order number first. ';

function showing(agents: number): (tab: Tab) => Promise<number> {
  return async (tab) => {
    const choose = await tab.fileChooser(gridDesign(agents));
    const ms = await tab.cpuTime(() => choose().then(() => tab.untilNodes(agents)));
    // Baton draws no more than 1,000 edges at once, and picks them by what can be read.
    if (agents <= 500)
      assert.equal(await tab.page.locator('.react-flow__edge').count(), 2 * agents);
    return ms;
  };
}

export const show = pagePart(async () => {
  const samplers = [
    sampler('baton', showing(200)),
    sampler('floor', showing(200)),
    sampler('baton', showing(2000)),
  ];
  const [baton, floor, tenfold] = await interleaved(samplers, { rounds: ROUNDS });
  return [
    ratioRow('Importing and showing 200 agents, 400 edges', baton!, 'floor', floor!, 1.5),
    ratioRow('The same with 2,000 agents, 4,000 edges', tenfold!, '200 agents', baton!, 10),
  ];
});

async function middleCard(tab: Tab, agents: number) {
  await tab.import(gridDesign(agents), agents);
  return tab.page.locator(`.react-flow__node[data-id="agent${agents / 2}"]`);
}

async function dragging(tab: Tab): Promise<number> {
  const { mouse } = tab.page;
  const card = await middleCard(tab, 200);
  const { x, y } = await centreOf(card);
  await mouse.move(x, y);
  const ms = await tab.cpuTime(async () => {
    await mouse.down();
    for (let move = 1; move <= MOVES; move++) {
      await mouse.move(x + 2 * move, y + move);
      await tab.frame();
    }
    await mouse.up();
  });
  const box = (await card.boundingBox())!;
  assert(Math.abs(box.x + box.width / 2 - x - 2 * MOVES) < 8, 'The card did not follow.');
  return ms / MOVES;
}

export const drag = pagePart(async () => [
  await besideFloor('Dragging one of 200, per move', 2, dragging),
]);

function typing(label: string, agents: number): (tab: Tab, name: PageName) => Promise<number> {
  return async (tab, name) => {
    const { page } = tab;
    const field = page.getByRole('textbox', {
      name: name === 'floor' ? 'Instructions' : label,
      exact: true,
    });
    const card = await middleCard(tab, agents);
    await card.click();
    await field.click();
    const ms = await tab.cpuTime(async () => {
      for (const key of TYPED) {
        await page.keyboard.type(key);
        await tab.frame();
      }
    });
    if (name === 'baton') {
      await page.reload();
      await card.click();
    }
    assert((await field.inputValue()).includes(TYPED.trim()), 'What was typed was not saved.');
    return ms / TYPED.length;
  };
}

async function typingRows(label: string): Promise<string[][]> {
  const samplers = [
    sampler('baton', typing(label, 200)),
    sampler('floor', typing(label, 200)),
    sampler('baton', typing(label, 2000)),
  ];
  const [usual, floor, tenfold] = await interleaved(samplers, { rounds: ROUNDS });
  return [
    [
      `A key in ${label}, saved, on 200 agents`,
      `${figure(usual!)} ms`,
      `floor: ${figure(floor!)} ms`,
      ratio(usual! / floor!),
      verdict('one frame', usual! <= FRAME_MS),
    ],
    ratioRow('The same on 2,000 agents', tenfold!, '200 agents', usual!, 10),
  ];
}

export const type = pagePart(async () => [
  ...(await typingRows('Instructions')),
  ...(await typingRows('Name')),
]);
