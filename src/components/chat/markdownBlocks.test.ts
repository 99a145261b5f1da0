import { expect, it } from 'vitest';
import { markdownBlocks } from './markdownBlocks';

it.each([
  [['One\n\n', 'Two\nlines\n\n\n', '# Three']],
  [['````\n```\n\ninside\n````\n\n', 'After']],
  [['```js\nstill\n\nopen']],
  [['1. Item\n\n   more of it\n\n', '2. Next']],
  [['See [it]\n\n[it]: https://example.com']],
])('splits into %j', (blocks) => {
  expect(markdownBlocks(blocks.join(''))).toEqual(blocks);
});
