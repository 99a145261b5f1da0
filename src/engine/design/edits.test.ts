import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDesign, designFrom } from '../testing/designs';
import { overlap } from './boxes';
import { readClipboard, withKnownModels } from './clipboard';
import { namer, withHandoff, withHandoffMoved, withMemberMoved } from './edits';
import { fragmentOf, withFragment } from './fragment';
import { holdersOf } from './graph';
import { boxesOf, layOut, placeAll } from './layout';
import { readDesign } from './readDesign';
import { without } from './removal';
import type { Design } from './schema';

const desk = designFrom({
  entry: 'a',
  fallback: 'b',
  variables: { customer: { name: 'Ada' }, verified: false, secret: 1 },
  agents: [
    { id: 'a', tools: ['ask_b', 'pay'], settings: { toolChoice: 'ask_b', temperature: 0 } },
    { id: 'b', instructions: 'Help {{customer.name}}.', tools: ['pay'] },
    { id: 'c' },
  ],
  handoffs: [
    { from: 'a', to: 'b', approve: true },
    { from: 'b', to: 'c' },
    { from: 'a', to: 'c' },
  ],
  tools: [
    { name: 'ask_b', kind: 'agent', agent: 'b' },
    { name: 'pay', result: 'Paid', requires: ['verified'] },
  ],
  groups: [
    {
      id: 'g',
      members: ['b', 'c'],
      selector: { kind: 'order', order: ['b', 'c', 'b'] },
      coordinator: 'b',
      then: 'b',
    },
  ],
  guardrails: [
    { kind: 'keywords', words: ['only b'], agents: ['b'] },
    { kind: 'keywords', words: ['b and c'], agents: ['b', 'c'] },
    { kind: 'keywords', words: ['everyone'] },
  ],
  cases: [{ agent: 'b' }],
});

const reopened = (design: Design) => readDesign(JSON.parse(JSON.stringify(design)));
const withSomeHolders = anyDesign.chain((design) =>
  fc.tuple(
    fc.constant(design),
    fc.subarray(
      holdersOf(design).map(({ id }) => id),
      { minLength: 1 },
    ),
  ),
);

describe('removing', () => {
  it('mends every reference', () => {
    const after = without(desk, { holders: ['b'], handoffs: [] });
    expect(after).not.toHaveProperty('fallback');
    expect(after.handoffs).toEqual([{ from: 'a', to: 'c' }]);
    expect(after.tools.map(({ name }) => name)).toEqual(['pay']);
    expect(after.agents[0]).toMatchObject({ tools: ['pay'] });
    expect(after.agents[0]?.settings).toStrictEqual({ temperature: 0 });
    expect(after.groups[0]).toMatchObject({ members: ['c'], selector: { order: ['c'] } });
    expect(after.groups[0]).not.toHaveProperty('coordinator');
    expect(after.groups[0]).not.toHaveProperty('then');
    expect(after.cases).toBe(desk.cases);
    expect(after.agents[1]).toBe(desk.agents[2]);
  });

  it('never widens a guardrail', () => {
    expect(without(desk, { holders: ['b'], handoffs: [] }).guardrails).toMatchObject([
      { words: ['b and c'], agents: ['c'] },
      { words: ['everyone'] },
    ]);
  });

  it('always leaves a design that opens', () => {
    fc.assert(
      fc.property(withSomeHolders, ([design, ids]) => {
        const after = without(design, {
          holders: ids.filter((id) => id !== design.entry),
          handoffs: [0],
        });
        fc.pre(after.agents.length > 0);
        expect(reopened(after)).toMatchObject({ ok: true });
      }),
      { numRuns: 40 },
    );
  });
});

describe('edges and members', () => {
  it('adds a handoff once, and sets `then` from a group', () => {
    expect(withHandoff(desk, 'a', 'b')).toBe(desk);
    expect(withHandoff(desk, 'c', 'g').handoffs).toContainEqual({ from: 'c', to: 'g' });
    expect(withHandoff(desk, 'g', 'a')).toMatchObject({
      handoffs: desk.handoffs,
      groups: [{ then: 'a' }],
    });
  });

  it('keeps the rules of a handoff that is reconnected', () => {
    expect(withHandoffMoved(desk, 0, 'to', 'g').handoffs[0]).toEqual({
      from: 'a',
      to: 'g',
      approve: true,
    });
  });

  it('moves a member, but not past the ends', () => {
    expect(withMemberMoved(desk, desk.groups[0]!, 0, 1).groups[0]?.members).toEqual(['c', 'b']);
    expect(withMemberMoved(desk, desk.groups[0]!, 0, -1)).toBe(desk);
  });

  it('numbers names that are taken', () => {
    const next = namer(['Sales', 'Sales 2'], ' ');
    expect(['Sales', 'Sales 2', 'Other', 'Other'].map(next)).toEqual([
      'Sales 3',
      'Sales 4',
      'Other',
      'Other 2',
    ]);
  });
});

describe('copying', () => {
  it('brings along what the copies need, and nothing else', () => {
    const elsewhere = designFrom({
      agents: [{ id: 'b' }],
      variables: { verified: true },
      tools: [{ name: 'pay', result: 'Something else' }],
    });
    const after = withFragment(elsewhere, fragmentOf(desk, ['a']), []);
    expect(after.agents).toMatchObject([
      { id: 'b' },
      { id: 'a', tools: ['ask_b', 'pay_2'] },
      { id: 'b_2', name: 'b 2', tools: ['pay_2'] },
    ]);
    expect(after.handoffs).toEqual([{ from: 'a', to: 'b_2', approve: true }]);
    expect(after.tools).toMatchObject([
      { result: 'Something else' },
      { agent: 'b_2' },
      { result: 'Paid' },
    ]);
    expect(after.variables).toEqual({ customer: { name: 'Ada' }, verified: true });
    expect(after.guardrails.map(({ agents }) => agents)).toEqual([['b_2'], ['b_2']]);
  });

  it('shares a tool that the design already has', () => {
    expect(withFragment(desk, fragmentOf(desk, ['b']), []).tools).toEqual(desk.tools);
  });

  it('pastes any selection into any design, clear of its cards', () => {
    fc.assert(
      fc.property(withSomeHolders, anyDesign, ([source, ids], target) => {
        const copied = fragmentOf(source, ids);
        const read = readClipboard(JSON.stringify({ batonClipboard: copied }));
        if (!read.ok) return expect.fail(JSON.stringify(read.problems));
        const unplaced = {
          ...read.value,
          agents: read.value.agents.map(unplace),
          groups: read.value.groups.map(unplace),
        };
        const taken = boxesOf(target, layOut(target));
        const after = withFragment(target, unplaced, taken);
        expect(reopened(after)).toMatchObject({ ok: true });
        const copies = holdersOf(after).filter((holder) => !holdersOf(target).includes(holder));
        expect(copies).toHaveLength(holdersOf(copied).length);
        const pasted = boxesOf(
          after,
          placeAll(after),
          copies.map(({ id }) => id),
        );
        expect(pasted.filter((copy) => taken.some((box) => overlap(box, copy)))).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  it('copies a group that has no members', () => {
    const design = designFrom({ agents: [{ id: 'a' }], groups: [{ id: 'g' }] });
    const read = readClipboard(JSON.stringify({ batonClipboard: fragmentOf(design, ['g']) }));
    expect(read).toMatchObject({ ok: true, value: { agents: [], groups: [{ id: 'g' }] } });
  });

  it('refuses a damaged clipboard with the place', () => {
    const text = '{"batonClipboard": {"baton": 1, "agents": [{"id": "a", "tools": ["x"]}]}}';
    expect(readClipboard(text)).toMatchObject({
      problems: [{ code: 'unknown', path: ['agents', 0, 'tools', 0] }],
    });
  });

  it('keeps only the models that the design already uses', () => {
    const design = designFrom({ agents: [{ id: 'a', model: 'small' }] });
    const pasted = designFrom({
      agents: [
        { id: 'a', model: 'small' },
        { id: 'b', model: 'costly' },
      ],
    });
    expect(withKnownModels(pasted, design).agents.map(({ model }) => model)).toEqual([
      'small',
      undefined,
    ]);
  });
});

function unplace<Holder>(holder: Holder): Holder {
  return { ...holder, position: undefined };
}
