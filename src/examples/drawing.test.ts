import { expect, it } from 'vitest';
import { layOut, placeAll } from '../engine/design/layout';
import { drawingFaults } from '../engine/testing/drawing';
import { examples } from './gallery';

it.each(examples)('$id is drawn with no card or edge in the way of another', ({ design }) => {
  const positions = placeAll(design);
  expect(drawingFaults(design, positions)).toEqual([]);
  expect(drawingFaults(design, layOut(design))).toEqual([]);
});
