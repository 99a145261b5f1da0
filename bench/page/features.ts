import assert from 'node:assert/strict';
import { writeFragment } from '../../src/storage/link';
import { pairDesign, pairLog } from '../designs';
import { FEATURES, growthRow } from '../features';
import { median } from '../measure';
import { answer, transfer } from '../replies';
import type { Part, Row } from '../report';
import { inTab, type Tab } from './tab';
import { ROUNDS } from './table';

const REPLAY_STEPS = 20;

/** Gives one row for each figure that a sample takes, at a usual size and at ten times that. */
async function growthRows(
  labels: string[],
  size: number,
  unit: string,
  sample: (tab: Tab, size: number) => Promise<number[]>,
): Promise<Row[]> {
  const [usual, tenfold]: [number[][], number[][]] = [[], []];
  while (usual.length < ROUNDS) {
    usual.push(await inTab('baton', (tab) => sample(tab, size)));
    tenfold.push(await inTab('baton', (tab) => sample(tab, 10 * size)));
  }
  return labels.map((label, place) =>
    growthRow(
      label,
      size,
      unit,
      [usual, tenfold].map((samples) => median(samples.map((figures) => figures[place]!))),
    ),
  );
}

async function replaying(tab: Tab, events: number): Promise<number[]> {
  const { page } = tab;
  const log = pairLog(events);
  const fragment = await writeFragment(pairDesign(), log);
  const ending = log.events.findLast((event) => event.type === 'reply')!.text.replaceAll('*', '');
  const opening = await tab.cpuTime(async () => {
    await page.evaluate((hash) => void (location.hash = hash), fragment!);
    await tab.untilAnswer(ending);
  });
  const slider = page.getByRole('slider', { name: 'Step' });
  const last = Number(await slider.inputValue());
  await slider.focus();
  const stepping = await tab.cpuTime(async () => {
    for (let step = 0; step < REPLAY_STEPS; step++) {
      await page.keyboard.press('ArrowLeft');
      await tab.frame();
    }
  });
  assert.equal(Number(await slider.inputValue()), last - REPLAY_STEPS);
  return [opening, stepping / REPLAY_STEPS];
}

export const replay: Part = {
  table: FEATURES,
  measure: () =>
    growthRows(
      ['Page: opening a shared conversation', 'Page: one step of its replay'],
      1000,
      'events',
      replaying,
    ),
};

/** A frame that is drawn late shows how long a key or a click would have had to wait. */
function watchFrames(): void {
  let last = performance.now();
  let longest = 0;
  requestAnimationFrame(function look() {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    Object.assign(window, { longestFrame: longest });
    requestAnimationFrame(look);
  });
}

/** In the page, because the driver takes longer to let a request through than Baton to run a case. */
function answerAtOnce([handOver, finish]: string[]): void {
  let modelCalls = 0;
  window.fetch = async (_, init) => {
    Object.assign(window, { modelCalls: ++modelCalls });
    const events = (init!.body as string).includes('"tool_calls"') ? finish : handOver;
    return new Response(events, { headers: { 'content-type': 'text/event-stream' } });
  };
}

async function testing(tab: Tab, cases: number): Promise<number[]> {
  const { page } = tab;
  await tab.import(pairDesign(cases), 2);
  await tab.connect();
  await page.evaluate(answerAtOnce, [transfer('back').join(''), answer(['Done.']).join('')]);
  await page.getByRole('tab', { name: 'Test' }).click();
  await page.getByRole('button', { name: 'Run tests' }).focus();
  let clock = 0;
  const cpu = await tab.cpuTime(async () => {
    await page.evaluate(watchFrames);
    const start = performance.now();
    await page.keyboard.press('Enter');
    await tab.until(
      `document.body.textContent.replaceAll(',', '').includes('${cases} of ${cases} passed')`,
    );
    clock = performance.now() - start;
  });
  assert.equal(await page.evaluate('modelCalls'), 2 * cases);
  return [cpu, clock, await page.evaluate<number>('longestFrame')];
}

export const tests: Part = {
  table: FEATURES,
  measure: () =>
    growthRows(
      ['Page: a test run', 'The same, by the clock', 'Its longest frame, by the clock'],
      100,
      'cases',
      testing,
    ),
};
