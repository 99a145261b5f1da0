import { describe, expect, it } from 'vitest';
import { agents, calls, edges, ScriptedChat, type Sketch } from '../testing/scriptedChat';

async function offeredBy(sketch: Sketch) {
  const chat = new ScriptedChat(sketch, ['Yes.']);
  await chat.send();
  return chat.requests[0]!.tools;
}

const star = (...targets: { id: string; name: string }[]): Sketch => ({
  agents: [{ id: 'hub' }, ...targets],
  handoffs: targets.map(({ id }) => ({ from: 'hub', to: id })),
});

describe('handoff tools (R5)', () => {
  it('are named, described and answered as in the Agents SDK', async () => {
    const sketch = {
      agents: [{ id: 'a' }, { id: 'b', name: 'Billing Desk', description: 'Bills.' }],
      handoffs: [{ from: 'a', to: 'b', when: 'Money comes up.' }],
    };
    const chat = new ScriptedChat(sketch, [calls('transfer_to_billing_desk'), 'Yes.']);
    await chat.send();
    expect(chat.requests[0]!.tools[0]!.description).toBe(
      'Handoff to the Billing Desk agent to handle the request. Bills. Money comes up.',
    );
    expect(chat.seen().at(-1)).toBe('{"assistant":"Billing Desk"}');
  });

  it('get valid, distinct names that lead to the right agent', async () => {
    const sketch = star(
      { id: 'refunds', name: '退款' },
      { id: '物流', name: '物流' },
      { id: '售后', name: '售后' },
      { id: 'x', name: 'a-b' },
      { id: 'y', name: 'a b' },
      { id: 'long1', name: `${'n'.repeat(80)}1` },
      { id: 'long2', name: `${'n'.repeat(80)}2` },
    );
    const names = (await offeredBy(sketch)).map(({ name }) => name);
    expect(names.slice(0, 5)).toEqual([
      'transfer_to_refunds',
      'transfer_to___',
      'transfer_to____2',
      'transfer_to_a_b',
      'transfer_to_a_b_2',
    ]);
    for (const [place, name] of names.entries()) {
      const chat = new ScriptedChat(sketch, [calls(name), 'Yes.']);
      await chat.send();
      expect(chat.askedAgents[1]).toBe(sketch.agents[place + 1]!.id);
    }
  });

  it('give way to an ordinary tool and to a chosen name', async () => {
    const tools = await offeredBy({
      agents: [{ id: 'a', tools: ['transfer_to_b'] }, { id: 'b' }, { id: 'c' }, { id: 'd' }],
      tools: [{ name: 'transfer_to_b' }],
      handoffs: [...edges('a>b', 'a>c'), { from: 'a', to: 'd', toolName: 'transfer to c' }],
    });
    expect(tools.map(({ name }) => name)).toEqual([
      'transfer_to_b',
      'transfer_to_b_2',
      'transfer_to_c_2',
      'transfer_to_c',
    ]);
  });

  it.each([
    [129, 129],
    [130, 1],
  ])(
    'with %i agents who all reach each other, at most 128 are offered',
    async (count, expected) => {
      const ids = Array.from({ length: count }, (_, place) => `n${place}`);
      expect(await offeredBy({ agents: agents(...ids), handoffs: 'all' })).toHaveLength(
        Math.min(expected, 128),
      );
    },
  );

  it('can be one tool with an enum of names', async () => {
    const sketch: Sketch = {
      agents: agents('a', 'b', 'c'),
      handoffs: edges('a>b', 'a>c'),
      handoffStyle: 'single',
    };
    const chat = new ScriptedChat(sketch, [
      calls(['handoff', { target: 'Z' }]),
      calls('handoff'),
      calls(['handoff', { target: 'C' }]),
      'Yes.',
    ]);
    await chat.send();
    expect(chat.requests[0]!.tools).toMatchObject([
      { name: 'handoff', parameters: { properties: { target: { enum: ['B', 'C'] } } } },
    ]);
    expect(chat.seen(1).at(-1)).toContain('B, C');
    expect(chat.statuses).toEqual(['unknown', 'error', 'transferred']);
    expect(chat.path).toEqual(['a>c']);
  });
});

const desk = {
  agents: [{ id: 'a', tools: ['lookup'] }, ...agents('b', 'c'), { id: 'f', tools: ['secret'] }],
  handoffs: edges('a>b', 'a>c'),
  tools: [
    { name: 'lookup', result: 'Shipped.', parameters: { properties: { id: { type: 'number' } } } },
    { name: 'secret', result: 'Hidden.' },
  ],
};

describe('the calls of one reply (R6, R7)', () => {
  it('runs tools first, follows the first valid transfer, and answers in call order', async () => {
    const reply = calls('transfer_to_x', 'transfer_to_b', 'transfer_to_c', 'lookup');
    const chat = new ScriptedChat({ ...desk, fallback: 'f' }, [reply, 'Yes.']);
    await chat.send();
    expect(chat.statuses).toEqual(['ok', 'unknown', 'transferred', 'superseded']);
    expect(chat.seen().slice(2)).toEqual([
      expect.stringContaining('cannot transfer'),
      '{"assistant":"B"}',
      expect.stringContaining('Not followed'),
      'Shipped.',
    ]);
    expect(chat.path).toEqual(['a>b']);
  });

  it.each([
    ['broken JSON', calls(['lookup', '{"id":']), 'valid JSON'],
    ['a list for arguments', calls(['lookup', '[1]']), 'valid JSON'],
    [
      'arguments against the schema',
      calls(['lookup', { id: 'x' }]),
      'id Instance type "string" is invalid. Expected "number"',
    ],
    ['another agent’s tool', calls('secret'), 'Your tools: lookup, transfer_to_b'],
    ['a name that no provider accepts', calls('look up!'), 'no tool named'],
    ['a transfer with broken JSON', calls(['transfer_to_b', '{']), 'valid JSON'],
    [
      'a reply cut by the token limit',
      { ...calls('lookup'), finish: 'length' as const },
      'cut off',
    ],
  ])('answers %s with an error, and goes on', async (_, reply, said) => {
    const chat = new ScriptedChat(desk, [reply, 'Sorry.']);
    expect(await chat.send()).toBe('answered');
    expect(chat.seen().at(-1)).toContain(said);
    expect(chat.askedAgents).toEqual(['a', 'a']);
  });

  it('reads empty arguments as none, and replaces repeated ids', async () => {
    const reply = { calls: [0, 1].map(() => ({ id: 'call_0', name: 'lookup', arguments: '' })) };
    const chat = new ScriptedChat(desk, [reply, 'Yes.', reply, 'Yes.']);
    await chat.send();
    await chat.send();
    expect(chat.statuses).toEqual(['ok', 'ok', 'ok', 'ok']);
  });
});

describe('a failed transfer (R8)', () => {
  it.each(['transfer_to_bb', 'transfer_to_f'])(
    '%s goes to the fallback, which keeps the conversation',
    async (name) => {
      const chat = new ScriptedChat({ ...desk, fallback: 'f' }, [calls(name), 'Yes.', 'Still me.']);
      await chat.send();
      await chat.send();
      expect(chat.events('handoff')).toMatchObject([{ from: 'a', to: 'f', via: 'fallback' }]);
      expect(chat.askedAgents).toEqual(['a', 'f', 'f']);
    },
  );

  it.each([undefined, 'a'])('names the valid targets when the fallback is %s', async (fallback) => {
    const chat = new ScriptedChat({ ...desk, fallback }, [calls('transfer_to_bb'), 'Sorry.']);
    await chat.send();
    expect(chat.seen().at(-1)).toContain('transfer_to_b, transfer_to_c');
    expect(chat.path).toEqual([]);
  });

  it.each(['transfer_to_f', 'transfer_to_ff'])(
    '%s does not get round `requires` through the fallback',
    async (name) => {
      const handoffs = [...desk.handoffs, { from: 'a', to: 'f', requires: ['verified'] }];
      const chat = new ScriptedChat({ ...desk, handoffs, fallback: 'f' }, [calls(name), 'Sorry.']);
      await chat.send();
      expect(chat.requests[0]!.toolNames).not.toContain('transfer_to_f');
      expect(chat.seen().at(-1)).toContain('Valid targets: transfer_to_b, transfer_to_c.');
      expect(chat.path).toEqual([]);
    },
  );
});
