import { expect, test } from 'vitest';
import { examples } from './gallery';

test.each(examples)('$id has three suggested messages and no nodes that overlap', ({ design }) => {
  expect(design.cases.length).toBeGreaterThanOrEqual(3);
  const places = [...design.agents, ...design.groups].map(({ position }) => position!);
  for (const one of places) {
    const near = places.filter(
      ({ x, y }) => Math.abs(x - one.x) < 390 && Math.abs(y - one.y) < 180,
    );
    expect(near).toEqual([one]);
  }
});
