import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { figure, ratio, verdict } from '../report';
import { BUILT } from './site';
import { inTab, type PageName } from './tab';
import { pagePart } from './table';

const MOST_KB = 215;

const MARK_CANVAS = `new MutationObserver((_, observer) => {
  if (!document.querySelector('.react-flow__node')) return;
  performance.mark('canvas');
  observer.disconnect();
}).observe(document, { childList: true, subtree: true })`;

function askedBeforeCanvas(): string[] {
  const shownAt = performance.getEntriesByName('canvas')[0]!.startTime;
  return performance
    .getEntriesByType('resource')
    .filter(({ startTime }) => startTime < shownAt)
    .map(({ name }) => new URL(name).pathname)
    .filter((path) => /\.(js|css)$/.test(path));
}

async function kilobytes(name: PageName): Promise<number> {
  const paths = await inTab(name, ({ page }) => page.evaluate(askedBeforeCanvas), MARK_CANVAS);
  assert(paths.length > 0);
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(BUILT + path)).length / 1000, 0);
}

export const size = pagePart(async () => {
  const [baton, floor] = [await kilobytes('baton'), await kilobytes('floor')];
  const cells = [`${figure(baton)} kB`, `floor: ${figure(floor)} kB`, ratio(baton / floor)];
  return [
    [
      'JS and CSS before the canvas shows, gzip',
      ...cells,
      verdict(`${MOST_KB} kB`, baton <= MOST_KB),
    ],
  ];
});
