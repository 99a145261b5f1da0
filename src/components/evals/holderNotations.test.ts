import { expect, test } from 'vitest';
import { designFrom } from '../../engine/testing/designs';
import { denyNotation, pathNotation } from './holderNotations';

const design = designFrom({
  agents: [
    { id: 'agent', name: 'Triage' },
    { id: 'agent_2', name: 'Refunds' },
    { id: 'eu', name: 'Sales, EU' },
    { id: 'pay', name: 'agent' },
  ],
  tools: [{ name: 'pay' }],
});

test('a path is shown and typed as names, and kept as ids', () => {
  const { read, write } = pathNotation(design);
  const ids = ['agent', 'agent_2', 'eu', 'pay'];
  expect(write(ids)).toBe('Triage, Refunds, eu, agent');
  expect(read('triage → Refunds，eu, agent')).toEqual({ ok: true, value: ids });
  expect(read('Triage, Refnds')).toMatchObject({
    problems: [{ name: 'Refnds', lookalike: 'Refunds' }],
  });
});

test('denials name agents too, and leave tools as they are', () => {
  const { read, write } = denyNotation(design);
  const value = ['agent_2', 'pay', 'transfer_to_triage'];
  expect(write(value)).toBe('Refunds, pay, transfer_to_triage');
  expect(read(write(value))).toEqual({ ok: true, value });
});
