import { describe, expect, it } from 'vitest';
import { designFrom } from '../testing/designs';
import { agents, calls, edges, ScriptedChat } from '../testing/scriptedChat';

const desk = { agents: agents('a', 'b'), handoffs: edges('a>b') };

describe('who gets a message (R1, R4)', () => {
  it('stays with the agent who last held the conversation', async () => {
    const chat = new ScriptedChat(desk, [calls('transfer_to_b'), 'Which city?', 'Booked.']);
    await chat.send();
    await chat.send('Oslo');
    expect(chat.askedAgents).toEqual(['a', 'b', 'b']);
    expect(chat.requests[2]).toMatchObject({ instructions: 'You are b.', tools: [] });
  });

  it('starts at the entry again under resume: entry, unless told to keep the holder', async () => {
    const replies = [calls('transfer_to_b'), 'One.', 'Two.', 'Three.'];
    const chat = new ScriptedChat({ ...desk, resume: 'entry' }, replies);
    await chat.send();
    await chat.start({ kind: 'message', text: 'Continue.', design: chat.design, keepHolder: true });
    await chat.send();
    expect(chat.askedAgents).toEqual(['a', 'b', 'b', 'a']);
  });

  it('gives the entry a conversation whose holder was removed, and says so', async () => {
    const chat = new ScriptedChat(desk, [calls('transfer_to_b'), 'One.', 'Two.']);
    await chat.send();
    chat.design = designFrom({ agents: agents('a') });
    await chat.send();
    expect(chat.askedAgents.at(-1)).toBe('a');
    expect(chat.notices).toEqual([{ kind: 'removed', name: 'B', entry: 'a' }]);
  });

  it('logs each distinct design once, and a moved node is no new design', async () => {
    const chat = new ScriptedChat(desk, () => 'Yes.');
    await chat.send();
    chat.design = designFrom({
      ...desk,
      agents: agents('a', 'b').map((agent) => ({ ...agent, position: { x: 1, y: 2 } })),
    });
    await chat.send();
    expect(chat.events('design')).toHaveLength(1);
    chat.design = designFrom({ ...desk, maxTurns: 3 });
    await chat.send();
    expect(Object.keys(chat.log.designs)).toHaveLength(2);
  });
});

describe('the system message (R2)', () => {
  const variables = {
    name: 'Ada',
    order: { id: 7 },
    echo: '{{name}} $&',
    客户: '张飞',
    none: null,
  };

  it.each([
    ['Hi {{name}}, {{ name }}', 'Hi Ada, Ada'],
    ['{{order.id}} {{order}}', '7 {"id":7}'],
    ['{{missing|a friend}} {{name|x}} {{none|nobody}} [{{missing|}}]', 'a friend Ada nobody []'],
    ['{{missing}} {"a":{"b":1}} {name} {{constructor}} {{name.length}}', undefined],
    ['{{echo}}', '{{name}} $&'],
    ['{{客户}}', '张飞'],
  ])('fills %s', async (instructions, filled) => {
    const chat = new ScriptedChat({ variables, agents: [{ id: 'a', instructions }] }, ['Yes.']);
    await chat.send();
    expect(chat.requests[0]!.instructions).toBe(filled ?? instructions);
  });
});

describe('settings', () => {
  const settings = { temperature: 0, parallelToolCalls: false, toolChoice: 'required' };

  it('sends no tool settings without tools', async () => {
    const chat = new ScriptedChat({ agents: [{ id: 'a', settings }] }, ['Yes.']);
    await chat.send();
    expect(chat.requests[0]!.settings).toEqual({ temperature: 0 });
  });

  it('forces a call only until one is made, and again for the next message', async () => {
    const sketch = { agents: [{ id: 'a', settings, tools: ['t'] }], tools: [{ name: 't' }] };
    const chat = new ScriptedChat(sketch, [calls('t'), 'Done.', 'Again.']);
    await chat.send();
    await chat.send();
    expect(chat.requests.map((asked) => asked.settings.toolChoice)).toEqual([
      'required',
      undefined,
      'required',
    ]);
  });

  it('flags a final reply that breaks its output schema', async () => {
    const output = { type: 'object', required: ['city'] };
    const chat = new ScriptedChat({ agents: [{ id: 'a', output }] }, [
      '{"city":"Oslo"}',
      '{}',
      'Oslo',
    ]);
    for (let turn = 0; turn < 3; turn++) await chat.send();
    expect(chat.requests[0]!.output).toEqual(output);
    expect(chat.notices).toMatchObject([
      { detail: expect.stringContaining('city') },
      { detail: 'It is not JSON.' },
    ]);
  });
});
