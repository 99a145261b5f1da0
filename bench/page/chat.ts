import assert from 'node:assert/strict';
import { pairDesign } from '../designs';
import { interleaved } from '../measure';
import { answer, markdownPieces, transfer } from '../replies';
import { figure, verdict, type Row } from '../report';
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

/** Returns what takes the chat's next turn, a handoff and an answer of 60 chunks, and times it. */
async function openChat(tab: Tab): Promise<() => Promise<number>> {
  const { page } = tab;
  let turn = 0;
  await tab.import(pairDesign(), 2);
  await tab.connect();
  return async () => {
    const ending = ` Turn ${++turn}.`;
    (await site()).script = ({ messages }) => ({
      events:
        messages.at(-1)?.role === 'user'
          ? transfer(turn % 2 ? 'back' : 'front')
          : answer([...markdownPieces(59), ending]),
    });
    if (turn === 1) await page.getByRole('textbox', { name: 'Message' }).click();
    await page.keyboard.insertText('Where is my order?');
    await tab.frame();
    return tab.cpuTime(async () => {
      await page.keyboard.press('Enter');
      await tab.untilAnswer(ending, 30);
      await tab.frame();
    }, 0);
  };
}

async function repeat(count: number, takeTurn: () => Promise<number>): Promise<void> {
  for (let done = 0; done < count; done++) await takeTurn();
}

/** The short chat is in a tab of its own, so that its turns and the long one's are sampled in turn. */
async function longChat(tab: Tab): Promise<Row[]> {
  const long = await openChat(tab);
  const before = await heapMegabytes(tab);
  await repeat(95, long);
  const [hundredth, tenth] = await inTab('baton', async (other) => {
    const short = await openChat(other);
    await repeat(5, short);
    return interleaved([long, short], { rounds: 9 });
  });
  await repeat(TURNS - 104, long);
  await tab.page.getByRole('button', { name: 'New chat' }).click();
  await tab.page.getByRole('article').first().waitFor({ state: 'detached' });
  const after = await heapMegabytes(tab);
  return [
    ratioRow('The 100th turn of a chat', hundredth!, '10th', tenth!, 1.5),
    [
      'Heap after 200 turns and a New chat',
      `${figure(after)} MB`,
      `start: ${figure(before)} MB`,
      '',
      verdict(`+${MOST_MB} MB`, after - before <= MOST_MB),
    ],
  ];
}

export const chat = pagePart(() => inTab('baton', longChat));
