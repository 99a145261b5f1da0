import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_AGENTS } from '../limits';
import { designFrom } from '../testing/designs';
import { drawingFaults } from '../testing/drawing';
import { overlap, type Box } from './boxes';
import { svgPath } from './curves';
import { boxesOf, freeSpot, layOut, placeAll } from './layout';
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
  for (let count = 0; count < 12; count++) {
    const box = { ...freeSpot(taken, { x: 0, y: 0 }), width: 232, height: 104 };
    expect(taken.filter((other) => overlap(box, other))).toEqual([]);
    taken.push(box);
  }
});
