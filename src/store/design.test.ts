import { beforeEach, expect, test } from 'vitest';
import type { Design } from '../engine/design/schema';
import { designFrom } from '../engine/testing/designs';
import { acceptMerged, redo, showDesign, undo, useDesign } from './design';
import { editDesign } from './editDesign';

const shown = () => useDesign.getState().design;
const fromAnotherTab = (change: Partial<Design>) => acceptMerged({ ...shown(), ...change });

beforeEach(() => showDesign(designFrom({ name: 'Start', agents: [{ id: 'a' }] })));

test('typing is one step, and undo brings back the very same design', () => {
  const start = shown();
  for (const name of ['T', 'Ty']) editDesign((draft) => void (draft.name = name), 'name');
  undo();
  expect(shown()).toBe(start);
  redo();
  expect(shown().name).toBe('Ty');
});

test('undo and redo leave another tab’s edits in place', () => {
  editDesign((draft) => void (draft.name = 'Mine'));
  fromAnotherTab({ maxTurns: 3 });
  undo();
  expect(shown()).toMatchObject({ name: 'Start', maxTurns: 3 });
  fromAnotherTab({ resume: 'entry' });
  redo();
  expect(shown()).toMatchObject({ name: 'Mine', maxTurns: 3, resume: 'entry' });
});

test('undo passes over steps that another tab has overwritten or built on', () => {
  editDesign((draft) => void (draft.maxTurns = 3));
  editDesign((draft) => void (draft.name = 'Mine'));
  editDesign((draft) => void draft.agents.push({ ...draft.agents[0]!, id: 'b', name: 'B' }));
  fromAnotherTab({ name: 'Theirs', fallback: 'b' });
  undo();
  expect(shown()).toMatchObject({ name: 'Theirs', fallback: 'b', maxTurns: 20 });
  expect(useDesign.getState().past).toEqual([]);
});
