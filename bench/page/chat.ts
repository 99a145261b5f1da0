import assert from 'node:assert/strict';
import { pairDesign } from '../designs';
import { median, times } from '../measure';
import { answer, markdownPieces, transfer } from '../replies';
import { figure, verdict } from '../report';
import { site } from './site';
import { inTab, type PageName, type Tab } from './tab';
import { besideFloor, pagePart, ratioRow } from './table';

const CHUNKS = 2000;
const STREAM_MS = 4000;
const TURNS = 200;
const MOST_MB = 10;

async function streaming(tab: Tab, name: PageName): Promise<number> {
  const { page } = tab;
  const pieces = [...markdownPieces(CHUNKS - 1), ' Goodbye.'];
  (await site()).script = () => ({ events: answer(pieces), ms: STREAM_MS });
  await (name === 'baton' ? tab.connect() : page.getByRole('button', { name: 'Chat' }).click());
  await page.getByRole('textbox', { name: 'Message' }).fill('Where is my order?');
  const ms = await tab.cpuTime(() =>
    page.keyboard.press('Enter').then(() => tab.untilAnswer('Goodbye.')),
  );
  const wordsOf = (text: string) => text.match(/\w+/g)!.join(' ');
  assert(wordsOf(await page.getByRole('article').innerText()).endsWith(wordsOf(pieces.join(''))));
  assert.equal(await page.getByRole('article').getByRole('heading').count(), CHUNKS / 200);
  return ms;
}

export const stream = pagePart(async () => [
  await besideFloor('Streaming 2,000 chunks in 4 s', 1, streaming),
]);

async function heapMegabytes(tab: Tab): Promise<number> {
  await tab.frame();
  await tab.cdp.send('HeapProfiler.collectGarbage');
  return (await tab.metric('JSHeapUsedSize')) / 1e6;
}

/** Each turn is a handoff, and an answer of 60 chunks. */
async function longChat(tab: Tab): Promise<{ turns: number[]; heap: [number, number] }> {
  const { page } = tab;
  const turns: number[] = [];
  (await site()).script = ({ messages }) => {
    const isAsked = messages.at(-1)?.role === 'user';
    const pieces = [...markdownPieces(59), ` Turn ${turns.length}.`];
    return { events: isAsked ? transfer(turns.length % 2 ? 'front' : 'back') : answer(pieces) };
  };
  await tab.import(pairDesign(), 2);
  await tab.connect();
  const atStart = await heapMegabytes(tab);
  await page.getByRole('textbox', { name: 'Message' }).click();
  while (turns.length < TURNS) {
    await page.keyboard.insertText('Where is my order?');
    await tab.frame();
    const ms = await tab.cpuTime(async () => {
      await page.keyboard.press('Enter');
      await tab.untilAnswer(`Turn ${turns.length}.`, 30);
      await tab.frame();
    }, 0);
    turns.push(ms);
  }
  await page.getByRole('button', { name: 'New chat' }).click();
  await page.getByRole('article').first().waitFor({ state: 'detached' });
  return { turns, heap: [atStart, await heapMegabytes(tab)] };
}

export const chat = pagePart(async () => {
  const {
    turns,
    heap: [before, after],
  } = await inTab('baton', longChat);
  const around = (turn: number): number => median(times(9, (offset) => turns[turn - 5 + offset]!));
  return [
    ratioRow('The 100th turn of a chat', around(100), '10th', around(10), 1.5),
    [
      'Heap after 200 turns and a New chat',
      `${figure(after)} MB`,
      `start: ${figure(before)} MB`,
      '',
      verdict(`+${MOST_MB} MB`, after - before <= MOST_MB),
    ],
  ];
});
