import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_AGENTS } from '../limits';
import { designFrom } from '../testing/designs';
import { drawingFaults } from '../testing/drawing';
import { boundsOf, overlap, type Box } from './boxes';
import { svgPath } from './curves';
import { freeSpot } from './freeSpot';
import { boxesOf, layOut, placeAll } from './layout';
import { linksOf } from './links';
import { routeLinks } from './routes';

function graph(size: number, pairs: [number, number][]) {
  return designFrom({
    agents: Array.from({ length: size }, (_, n) => ({
      id: `a${n}`,
      description: 'word '.repeat((n % 3) * 5),
    })),
    handoffs: pairs.map(([from, to]) => ({ from: `a${from}`, to: `a${to}` })),
  });
}

const smallGraph = fc.integer({ min: 1, max: 9 }).chain((size) =>
  fc
    .uniqueArray(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), {
      selector: String,
      maxLength: 14,
      size: 'max',
    })
    .map((pairs) => graph(size, pairs)),
);

it('draws any small design with no edge through a card, and two-way edges apart', () => {
  fc.assert(
    fc.property(smallGraph, (design) => {
      expect(drawingFaults(design, layOut(design))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

const spokes = (count: number, hub = 0) =>
  Array.from({ length: count }, (_, n): [number, number] => [hub, hub + n + 1]);
const bothWays = (pairs: [number, number][]) =>
  pairs.flatMap(([from, to]): [number, number][] => [
    [from, to],
    [to, from],
  ]);

it.each([
  [5, 0.75],
  [10, 0.75],
  [20, 0.5],
  [30, 0.45],
  [59, 0.24],
])('fits a hub with %i specialists on a laptop at a zoom of %f', (count, zoom) => {
  for (const pairs of [spokes(count), bothWays(spokes(count))]) {
    const design = graph(count + 1, pairs);
    const { width, height } = boundsOf(boxesOf(design, layOut(design)));
    expect(Math.min(940 / width, 470 / height)).toBeGreaterThanOrEqual(zoom);
    expect(drawingFaults(design, layOut(design))).toEqual([]);
  }
});

it('draws any desk with no edge through a card, also behind a greeter or with second lines', () => {
  const desk = fc.record({
    count: fc.integer({ min: 5, max: 30 }),
    hub: fc.nat(1),
    seniors: fc.array(fc.nat(29), { maxLength: 4 }),
    back: fc.boolean(),
  });
  fc.assert(
    fc.property(desk, ({ count, hub, seniors, back }) => {
      const size = hub + count + 1;
      const onward = seniors.map((of, n): [number, number] => [hub + 1 + (of % count), size + n]);
      const pairs = [...spokes(count, hub), ...onward];
      const design = graph(size + seniors.length, [
        ...spokes(hub),
        ...(back ? bothWays(pairs) : pairs),
      ]);
      expect(drawingFaults(design, layOut(design))).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

it.each([8, 16, 29])(
  'keeps clear of the cards when %i specialists also share a way out',
  (count) => {
    const out = spokes(count).map(([, from]): [number, number] => [from, count + 1]);
    const design = graph(count + 2, [...bothWays(spokes(count)), ...out]);
    expect(drawingFaults(design, layOut(design))).toEqual([]);
  },
);

it('puts the entry left of its targets, and level with the middle one', () => {
  const design = graph(4, [
    [0, 1],
    [0, 3],
    [0, 2],
    [1, 0],
  ]);
  const [entry, first, last, middle] = boxesOf(design, layOut(design)) as Box[] as [
    Box,
    Box,
    Box,
    Box,
  ];
  expect([first.x, last.x]).toEqual([middle.x, middle.x]);
  expect(entry.x + entry.width).toBeLessThan(middle.x);
  expect(first.y).toBeLessThan(entry.y);
  expect(last.y).toBeGreaterThan(entry.y);
});

it('gives self edges and repeated edges a line each', () => {
  const design = graph(2, [
    [0, 0],
    [0, 0],
    [0, 1],
    [0, 1],
    [1, 0],
  ]);
  const routes = routeLinks(linksOf(design), boxesOf(design, layOut(design)));
  expect(new Set([...routes.values()].map(({ curve }) => svgPath(curve))).size).toBe(5);
});

it('keeps the positions that a design has, and places the rest clear of them', () => {
  const design = designFrom({
    agents: [{ id: 'a', position: { x: 5, y: 7 } }, { id: 'b' }, { id: 'c' }],
  });
  const positions = placeAll(design);
  expect(positions.get('a')).toEqual({ x: 5, y: 7 });
  expect(drawingFaults(design, positions)).toEqual([]);
});

it('treats a position that no screen can reach as missing', () => {
  const design = designFrom({ agents: [{ id: 'a', position: { x: 1e300, y: 0 } }] });
  expect(placeAll(design).get('a')?.x).toBe(0);
});

it('draws a group as a group, whatever unknown keys it has', () => {
  const height = (group: object) => {
    const design = designFrom({ agents: [{ id: 'a' }], groups: [{ id: 'g', ...group }] });
    return boxesOf(design, layOut(design), ['g'])[0]?.height;
  };
  expect(height({ instructions: '', tools: [{}] })).toBe(height({}));
});

it('folds the longest chain into a block, each agent in a place of its own', () => {
  const chain = Array.from({ length: MAX_AGENTS - 1 }, (_, n): [number, number] => [n, n + 1]);
  const places = [...layOut(graph(MAX_AGENTS, chain)).values()];
  expect(new Set(places.map(({ x, y }) => `${x},${y}`)).size).toBe(MAX_AGENTS);
  expect(Math.max(...places.flatMap(({ x, y }) => [x, y]))).toBeLessThan(25_000);
});

it('finds a free spot however many cards are added beside one', () => {
  const taken: Box[] = [];
  for (let count = 0; count < 10; count++) {
    const box = { ...freeSpot(taken, { x: 0, y: 0 }), width: 232, height: 104 };
    expect(taken.filter((other) => overlap(box, other))).toEqual([]);
    taken.push(box);
  }
  expect(taken.filter(({ x }) => x < 0)).toHaveLength(3);
});
