import { expect, it } from 'vitest';
import { EMPTY_TRACE, type Trace } from '../../engine/log/trace';
import { designFrom } from '../../engine/testing/designs';
import { activeHolder, marksOf, remarksOf } from './marks';

const design = designFrom({
  agents: [{ id: 'a', tools: ['ask_board'] }, { id: 'b' }, { id: 'c' }],
  handoffs: [
    { from: 'a', to: 'b' },
    { from: 'b', to: 'a' },
  ],
  groups: [{ id: 'board', members: ['c'], then: 'b' }],
  tools: [{ name: 'ask_board', kind: 'agent', agent: 'board' }],
});

function marks(trace: Partial<Trace>, of = design) {
  return [...marksOf(of, { ...EMPTY_TRACE, ...trace }).values()].map(
    ({ link, tone, numbers, sign }) =>
      [link.kind, link.from, link.to, tone, ...numbers, sign].join(' ').trim(),
  );
}

const there = { from: 'a', to: 'b', via: 'edge', number: 1 } as const;
const back = { from: 'b', to: 'a', via: 'edge', number: 2, sign: 'bounce' } as const;

it('marks both ways of a bounce', () => {
  expect(marks({ crossings: [there, back] })).toEqual([
    'handoff a b warning 1',
    'handoff b a warning 2 bounce',
  ]);
});

it('marks a broken cycle, and a fallback that has no edge', () => {
  const rescue = { from: 'a', to: 'c', via: 'fallback', number: 3 } as const;
  expect(marks({ crossings: [there, back, rescue], loops: [['a', 'b', 'a']] })).toEqual([
    'handoff a b loop 1 refused',
    'handoff b a loop 2 loop',
    'fallback a c crossed 3',
  ]);
});

it('draws crossings under "all", and over a `then`', () => {
  const onward = { from: 'board', to: 'b', via: 'then', number: 2 } as const;
  expect(marks({ crossings: [there, onward] }, { ...design, handoffs: 'all' })).toEqual([
    'implied a b crossed 1',
    'then board b crossed 2',
  ]);
});

it('lights a tool while a member of its group works', () => {
  expect(marks({ active: 'a', delegates: { call: 'c' } })).toEqual([
    'tool a board working working',
  ]);
});

it('joins the remarks on one way, also where no edge leads', () => {
  const remarks = remarksOf(design, [
    { from: 'a', to: 'b', label: '1 wrong', tone: 'wrong' },
    { from: 'a', to: 'b', label: '7', tone: 'traffic' },
    { from: 'b', to: 'c', label: '2', tone: 'traffic' },
  ]);
  expect([...remarks.values()]).toMatchObject([
    { link: { kind: 'handoff' }, tone: 'loop', remark: '1 wrong · 7' },
    { link: { kind: 'implied' }, tone: 'crossed', remark: '2' },
  ]);
});

it('takes the entry for a holder that was deleted', () => {
  expect(activeHolder(design, { ...EMPTY_TRACE, active: 'gone' })).toBe('a');
});
