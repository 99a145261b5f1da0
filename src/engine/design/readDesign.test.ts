import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readJson } from '../input/readJson';
import { MAX_AGENTS, MAX_HANDOFFS, MAX_JSON_DEPTH, MAX_NESTING } from '../limits';
import { readDesign } from './readDesign';

const read = (fields: object) => readDesign({ baton: 1, agents: [{ id: 'a' }], ...fields });
const problemOf = (result: { ok: true } | { ok: false; problems: object[] }) =>
  result.ok ? undefined : result.problems[0];
const times = <Item>(count: number, make: (place: number) => Item) =>
  Array.from({ length: count }, (_, place) => make(place));

it('fills in the defaults, and keeps unknown keys', () => {
  expect(
    read({ handoffs: [{ from: 'a', to: 'a', requirs: ['x'] }], groups: [{ id: 'g' }] }),
  ).toMatchObject({
    value: {
      entry: 'a',
      maxTurns: 20,
      resume: 'last',
      handoffStyle: 'perTarget',
      agents: [{ name: 'a', tools: [] }],
      handoffs: [{ requirs: ['x'] }],
      groups: [{ name: 'g', maxRounds: 10, selector: { kind: 'roundRobin' } }],
    },
  });
});

it('opens the designs that the manual shows', () => {
  const shown = [...readFileSync('docs/file-format.md', 'utf8').matchAll(/```json\n(.*?)```/gs)];
  expect(shown.map(([, text]) => readDesign(JSON.parse(text!)).ok)).toEqual([true, true]);
});

it.each([
  [{ baton: 2 }, { code: 'tooNew', version: 2 }],
  [{ agents: [] }, { code: 'empty', path: ['agents'] }],
  [{ agents: [{ ID: 'a' }] }, { code: 'missing', lookalike: 'ID', path: ['agents', 0, 'id'] }],
  [
    { agents: [{ id: 'a', tools: ['refnd'] }], tools: [{ name: 'refund' }] },
    { code: 'unknown', lookalike: 'refund', path: ['agents', 0, 'tools', 0] },
  ],
  [
    { agents: [{ id: 'a', name: 'Alpha' }], entry: 'Alpha' },
    { code: 'unknown', lookalike: 'a' },
  ],
  [{ groups: [{ id: 'g', name: 'a' }] }, { code: 'duplicate', what: 'name' }],
  [
    { handoffs: [{ from: 'a', to: 'a', maxRepeats: 0 }] },
    { code: 'tooSmall', path: ['handoffs', 0, 'maxRepeats'] },
  ],
  [
    { handoffs: [{ from: 'a', to: 'a', context: { kind: 'some' } }] },
    { code: 'notOneOf', found: '"some"' },
  ],
  [{ groups: [{ id: 'g' }], handoffs: [{ from: 'g', to: 'a' }] }, { code: 'groupAsSource' }],
  [
    {
      groups: [
        { id: 'g', members: ['h'] },
        { id: 'h', members: ['g'] },
      ],
    },
    { code: 'insideItself', names: ['g', 'h', 'g'] },
  ],
  [{ tools: [{ name: 'look up' }] }, { code: 'badToolName' }],
])('refuses %j', (fields, problem) => {
  expect(problemOf(read(fields))).toMatchObject(problem);
});

describe('each limit holds from both sides', () => {
  const agents = (count: number) => times(count, (place) => ({ id: `a${place}` }));
  const nestedGroups = (depth: number) =>
    times(depth, (place) => ({ id: `g${place}`, members: [place === 0 ? 'a' : `g${place - 1}`] }));
  const nestedTools = (depth: number) => ({
    agents: times(depth + 1, (place) => ({
      id: `a${place}`,
      tools: place < depth ? [`t${place}`] : [],
    })),
    tools: times(depth, (place) => ({ name: `t${place}`, kind: 'agent', agent: `a${place + 1}` })),
  });

  it.each([
    ['agents', MAX_AGENTS, (count: number) => read({ agents: agents(count) }), 'tooMany'],
    ['groups', MAX_AGENTS, (count: number) => read({ groups: agents(count) }), 'tooMany'],
    [
      'handoffs',
      MAX_HANDOFFS,
      (count: number) => read({ handoffs: times(count, () => ({ from: 'a', to: 'a' })) }),
      'tooMany',
    ],
    [
      'groups in groups',
      MAX_NESTING,
      (depth: number) => read({ groups: nestedGroups(depth) }),
      'nestedTooDeep',
    ],
    ['agent tools', MAX_NESTING, (depth: number) => read(nestedTools(depth)), 'nestedTooDeep'],
    [
      'JSON',
      MAX_JSON_DEPTH,
      (depth: number) => readJson('['.repeat(depth) + ']'.repeat(depth)),
      'tooDeep',
    ],
  ])('%s', (_, limit, attempt, code) => {
    expect(attempt(limit).ok).toBe(true);
    expect(problemOf(attempt(limit + 1))).toMatchObject({ code });
  });
});
