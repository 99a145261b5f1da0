import { describe, expect, test } from 'vitest';
import { MAX_AGENTS, MAX_HANDOFFS } from '../engine/limits';
import { designFrom } from '../engine/testing/designs';
import { showDesign, undo, useDesign } from './design';
import {
  addAgent,
  addHandoff,
  duplicateSelection,
  pasteCards,
  reconnectHandoff,
  removeSelection,
  renameHolder,
  selectedFragment,
  tidy,
} from './editing';
import { openTool, useInspector } from './inspector';
import { useToasts } from './toasts';
import { nameTool, removeTool } from './toolEditing';
import { select } from './view';

const shown = () => useDesign.getState().design;
const toast = () => useToasts.getState().at(-1);

function type(text: string, field: (text: string) => unknown) {
  for (let length = 1; length <= text.length; length++) field(text.slice(0, length));
}

describe('a name typed letter by letter', () => {
  test.each([
    ['perTarget', [{ from: 'a', to: 'b' }]],
    ['single', [{ from: 'a', to: 'b' }]],
    ['perTarget', 'all'],
  ] as const)('takes the transfers to it along (%s, %j)', (handoffStyle, handoffs) => {
    const desk = (name: string, transfer: string) =>
      designFrom({
        handoffStyle,
        handoffs: structuredClone(handoffs) as 'all',
        agents: [
          { id: 'a', settings: { toolChoice: transfer } },
          { id: 'b', name },
        ],
        cases: [
          { deny: [name, transfer], expect: { firstCall: transfer } },
          { expect: { neverCalls: [transfer, 'transfer_to_bill'] } },
        ],
      });
    const start = desk('Sales', 'transfer_to_sales');
    showDesign(start);
    type('Billing', (name) => renameHolder('b', name));
    expect(shown()).toEqual(desk('Billing', 'transfer_to_billing'));
    undo();
    expect(shown()).toBe(start);
  });

  test('is no undo step if it ends as it was', () => {
    showDesign(designFrom({ agents: [{ id: 'a', name: 'Ann' }], cases: [{ deny: ['Ann'] }] }));
    for (const name of ['Anna', 'Ann']) renameHolder('a', name);
    expect(useDesign.getState().past).toEqual([]);
    renameHolder('a', 'Bo');
    const renamed = useDesign.getState();
    renameHolder('a', 'Bo');
    expect(useDesign.getState()).toBe(renamed);
  });

  test('leaves alone what refers to a tool name that it only passed through', () => {
    const desk = (name: string) =>
      designFrom({
        agents: [{ id: 'a', tools: [name] }],
        tools: [{ name }],
        cases: [{ toolResults: { search: 1, [name]: 2 }, expect: { neverCalls: ['search'] } }],
      });
    showDesign(desk('find'));
    type('search_docs', (name) => nameTool(0, name));
    expect(shown()).toEqual(desk('search_docs'));
  });
});

test('the tool that is open stays open when undo puts another before it', () => {
  showDesign(designFrom({ agents: [{ id: 'a' }], tools: [{ name: 'one' }, { name: 'two' }] }));
  removeTool('one');
  openTool(0);
  undo();
  expect(useInspector.getState().tool).toBe(1);
});

test('a deletion tells what went with it that the canvas does not show', () => {
  showDesign(
    designFrom({
      agents: [{ id: 'a', tools: ['ask_b'] }, { id: 'b' }],
      tools: [{ name: 'ask_b', kind: 'agent', agent: 'b' }],
      guardrails: [{ kind: 'keywords', words: ['pin'], agents: ['b'] }],
    }),
  );
  removeSelection({ holders: ['b'], handoffs: [] });
  expect(toast()?.title).toBe(
    'Deleted with it: 1 tool that called it (ask_b) and 1 guardrail limited to it.',
  );
});

test('editing reaches the limits, and says which one it would pass', () => {
  showDesign(
    designFrom({
      agents: Array.from({ length: MAX_AGENTS - 1 }, (_, n) => ({ id: `a${n}` })),
      handoffs: Array.from({ length: MAX_HANDOFFS - 2 }, () => ({ from: 'a1', to: 'a2' })),
    }),
  );
  addAgent({ from: 'a0', wayBack: true });
  const added = shown();
  tidy();
  const full = shown();
  expect(full).not.toBe(added);
  expect([full.agents.length, full.handoffs.length]).toEqual([MAX_AGENTS, MAX_HANDOFFS]);

  for (const [edit, limit] of [
    [() => addAgent(), '5,000 agents'],
    [() => addHandoff('a3', 'a4'), '50,000 handoffs'],
    [duplicateSelection, '5,000 agents'],
  ] as const) {
    edit();
    expect(toast()?.lines).toEqual([`too many: the limit is ${limit}`]);
    expect(shown()).toBe(full);
  }
});

test('a deleted agent’s cases wait for it, and go to no newcomer', async () => {
  const cases = [{ agent: 'agent', expect: { agent: 'agent' } }];
  showDesign(designFrom({ agents: [{ id: 'desk' }, { id: 'agent', name: 'Bank' }], cases }));
  select({ holders: ['agent'] });
  const cut = JSON.stringify({ batonClipboard: selectedFragment() });
  removeSelection({ holders: ['agent'], handoffs: [] });
  expect(addAgent()).toBe('agent_2');
  await pasteCards(cut);
  expect(shown().agents.at(-1)).toMatchObject({ id: 'agent', name: 'Bank' });
  expect(shown().cases).toMatchObject(cases);
});

describe('moving the end of a handoff', () => {
  const open = (toolName?: string) =>
    showDesign(
      designFrom({
        agents: [{ id: 'a' }, { id: 'b', name: 'The Bank' }, { id: 'c' }, { id: 'd' }],
        handoffs: [
          { from: 'a', to: 'b', toolName },
          { from: 'a', to: 'c', approve: true },
        ],
      }),
    );

  test('makes no twin of a guarded one', () => {
    open();
    reconnectHandoff(0, 'to', 'c');
    expect(shown().handoffs).toMatchObject([{ to: 'b' }, { to: 'c' }]);
    expect(toast()?.lines).toEqual(['a already has a handoff to c.']);
  });

  test.each([
    ['transfer_to_The_Bank', undefined],
    ['escalate', 'escalate'],
  ])('turns the tool name %s into %s', (before, toolName) => {
    open(before);
    reconnectHandoff(0, 'to', 'd');
    expect(shown().handoffs[0]).toEqual({ from: 'a', to: 'd', toolName });
  });
});
