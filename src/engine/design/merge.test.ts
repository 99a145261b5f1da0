import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { anyDesign, designFrom } from '../testing/designs';
import { mergeDesigns } from './merge';
import type { Design, Handoff } from './schema';

const base = designFrom({
  agents: [{ id: 'a', tools: ['x'] }, { id: 'b' }, { id: 'c' }],
  handoffs: [{ from: 'a', to: 'b' }],
  tools: [{ name: 'x' }, { name: 'y' }, { name: 'z' }],
});

const edited = (edit: (draft: Design) => unknown) =>
  produce(base, (draft: Design) => void edit(draft));
const edges = (design: Design) => design.handoffs as Handoff[];

test('keeps edits to different fields, items and lists', () => {
  const mine = edited((draft) => {
    draft.agents[0]!.instructions = 'mine';
    draft.agents[0]!.tools.push('y');
    draft.agents[0]!.settings = { temperature: 1 };
    edges(draft).push({ from: 'b', to: 'a' });
    draft.guardrails.push({ on: 'input', kind: 'keywords', words: ['one'] });
  });
  const theirs = edited((draft) => {
    draft.agents[0]!.name = 'Theirs';
    draft.agents[0]!.tools = ['z'];
    draft.agents[0]!.settings = { maxTokens: 5 };
    draft.agents.pop();
    edges(draft)[0]!.when = 'always';
    draft.variables = { constructor: 1 };
    draft.guardrails.push({ on: 'input', kind: 'keywords', words: ['two'] });
  });
  const merged = mergeDesigns(base, mine, structuredClone(theirs));
  expect(merged).toMatchObject({
    clashed: false,
    design: {
      agents: [
        {
          name: 'Theirs',
          instructions: 'mine',
          tools: ['y', 'z'],
          settings: { temperature: 1, maxTokens: 5 },
        },
        { id: 'b' },
      ],
      handoffs: [{ to: 'b', when: 'always' }, { to: 'a' }],
      variables: { constructor: 1 },
      guardrails: [{ words: ['one'] }, { words: ['two'] }],
    },
  });
  expect(merged?.design.agents[1]).toBe(mine.agents[1]);
  expect(merged?.design.tools).toBe(mine.tools);
});

test('tells of two values for one field, and of an edit to what the other side deleted', () => {
  const mine = edited((draft) => (draft.agents[2]!.instructions = 'mine'));
  const rewritten = edited((draft) => (draft.agents[2]!.instructions = 'theirs'));
  const deleted = edited((draft) => draft.agents.pop());
  expect(mergeDesigns(base, mine, rewritten)).toEqual({ design: mine, clashed: true });
  expect(mergeDesigns(base, mine, deleted)).toEqual({ design: mine, clashed: true });
  expect(mergeDesigns(base, deleted, mine)).toEqual({ design: deleted, clashed: true });
});

test('refuses edits that are sound apart and broken together', () => {
  const linked = edited((draft) => edges(draft).push({ from: 'a', to: 'c' }));
  const deleted = edited((draft) => draft.agents.pop());
  expect(mergeDesigns(base, linked, deleted)).toBeUndefined();
});

test('when only one side changed, the result is that side', () => {
  fc.assert(
    fc.property(anyDesign, anyDesign, (before, after) => {
      const expected = { design: after, clashed: false };
      expect(mergeDesigns(before, before, after)).toEqual(expected);
      expect(mergeDesigns(before, after, structuredClone(before))).toEqual(expected);
    }),
  );
});
