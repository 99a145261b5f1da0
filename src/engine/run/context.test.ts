import { describe, expect, it } from 'vitest';
import type { ContextRule } from '../design/schema';
import { handoffSnapshot } from '../log/handoffSnapshot';
import { agents, calls, ScriptedChat, type Answer } from '../testing/scriptedChat';

const TRANSFER = ['Passing on.', '{"assistant":"B"}'];
const BEFORE = ['First', 'One.', 'Second', '', 'Found.', 'Found.', 'Briefly'];

/** Two turns, with two parallel tools and steering in the second, and then the handoff. */
async function handOver(context: ContextRule, ...after: Answer[]) {
  const sketch = {
    agents: [{ id: 'a', name: 'A', tools: ['find'] }, ...agents('b', 'c')],
    handoffs: [
      { from: 'a', to: 'b', context, input: { properties: { reason: { type: 'string' } } } },
      { from: 'b', to: 'c' },
    ],
    tools: [{ name: 'find', result: 'Found.' }],
  };
  const chat: ScriptedChat = new ScriptedChat(sketch, [
    'One.',
    () => {
      chat.run.steer('Briefly');
      return calls(['find', { n: 1 }], ['find', { n: 2 }]);
    },
    { text: 'Passing on.', ...calls(['transfer_to_b', { reason: 'money' }]) },
    ...after,
  ]);
  await chat.send('First');
  await chat.send('Second');
  return chat;
}

const NOTE = '[A transferred this conversation to you. Input: {"reason":"money"}]';

describe('context rules (R9)', () => {
  it.each([
    [0, ['Second', 'Briefly']],
    [1, ['Second', 'Briefly']],
    [2, BEFORE.slice(2)],
    [3, BEFORE.slice(2)],
    [4, BEFORE.slice(2)],
    [5, BEFORE.slice(2)],
    [6, BEFORE.slice(1)],
    [7, BEFORE],
    [99, BEFORE],
  ])('last %i keeps calls with their results, and the latest request', async (count, kept) => {
    const chat = await handOver({ kind: 'last', count }, 'Yes.');
    expect(chat.seen()).toEqual([...kept, ...TRANSFER]);
  });

  it('text drops calls and results, and says who transferred', async () => {
    const chat = await handOver({ kind: 'text' }, 'Yes.');
    expect(chat.seen()).toEqual(['First', 'One.', 'Second', 'Briefly', 'Passing on.', NOTE]);
  });

  it('summary is written by the sender, without tools', async () => {
    const chat = await handOver({ kind: 'summary' }, 'Key points.', 'Yes.');
    expect(chat.requests.at(-2)).toMatchObject({ agent: 'a', tools: [] });
    expect(chat.seen(-2)[0]).toContain('tool: Found.');
    expect(chat.seen()).toEqual([
      expect.stringContaining('Key points.'),
      'Second',
      'Briefly',
      NOTE,
    ]);
  });

  it('passes on everything, with a warning, when the summary fails', async () => {
    const chat = await handOver(
      { kind: 'summary' },
      { failure: { kind: 'cut', detail: '' } },
      'Yes.',
    );
    expect(chat.seen()).toEqual([...BEFORE, ...TRANSFER]);
    expect(chat.notices).toMatchObject([{ kind: 'summaryFailed' }]);
  });

  it('does not bring back, in a later handoff or turn, what was left behind', async () => {
    const chat = await handOver(
      { kind: 'last', count: 0 },
      calls('transfer_to_c'),
      'Yes.',
      'Again.',
    );
    await chat.send('Third');
    expect(chat.seen()).toEqual([
      'Second',
      'Briefly',
      ...TRANSFER,
      '',
      '{"assistant":"C"}',
      'Yes.',
      'Third',
    ]);
  });

  it('shows what the receiver got against what was left behind', async () => {
    const chat = await handOver({ kind: 'last', count: 0 }, 'Yes.');
    const snapshot = handoffSnapshot(
      chat.log,
      chat.log.events.findIndex(({ type }) => type === 'handoff'),
    );
    expect(snapshot.received).toEqual(chat.requests.at(-1)!.messages);
    expect(snapshot.leftBehind.map(({ content }) => content)).toEqual([
      'First',
      'One.',
      '',
      'Found.',
      'Found.',
    ]);
  });
});
