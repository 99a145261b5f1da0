import { describe, expect, it, vi } from 'vitest';
import { agents, calls, edges, ScriptedChat, type Sketch } from '../testing/scriptedChat';

const pay = { name: 'pay', sensitive: true, result: 'Paid.' };
const deny = () => ({ approve: vi.fn(async () => false) });

describe('approval (R10)', () => {
  const payer = { id: 'b', tools: ['pay'] };

  it.each<[string, Sketch, string]>([
    ['directly', { agents: [{ id: 'a' }, payer], handoffs: edges('a>b') }, 'transfer_to_b'],
    ['as the fallback', { agents: [{ id: 'a' }, payer], fallback: 'b' }, 'transfer_to_x'],
    [
      'through a member',
      {
        agents: [{ id: 'a' }, payer],
        groups: [{ id: 'g', members: ['b'] }],
        handoffs: edges('a>g'),
      },
      'transfer_to_g',
    ],
    [
      'through an agent tool',
      {
        agents: [{ id: 'a' }, payer, { id: 'c', tools: ['ask_b'] }],
        handoffs: edges('a>c'),
        tools: [pay, { name: 'ask_b', kind: 'agent', agent: 'b' }],
      },
      'transfer_to_c',
    ],
  ])('is asked when the receiver gains a sensitive tool %s', async (_, sketch, transfer) => {
    const chat = new ScriptedChat(
      { tools: [pay], ...sketch },
      [calls(transfer), 'Staying.'],
      deny(),
    );
    await chat.send();
    expect(chat.events('approval')).toMatchObject([
      { granted: false, subject: { gains: ['pay'] } },
    ]);
    expect(chat.askedAgents).toEqual(['a', 'a']);
    expect(chat.seen().at(-1)).toContain('The user denied');
  });

  it('is asked for a group’s `then`', async () => {
    const sketch = {
      agents: [{ id: 'a' }, payer],
      tools: [pay],
      entry: 'g',
      groups: [{ id: 'g', members: ['a'], maxRounds: 1, then: 'b' }],
    };
    const chat = new ScriptedChat(sketch, ['Mine.'], deny());
    await chat.send();
    expect(chat.events('approval')).toHaveLength(1);
    expect(chat.path).toEqual([]);
  });

  it.each([
    [['pay'], undefined, 0],
    [[], false, 0],
    [['pay'], true, 1],
  ])(
    'with a sender that holds %j and approve: %s, is asked %i times',
    async (tools, approve, times) => {
      const sketch = {
        agents: [{ id: 'a', tools }, payer],
        tools: [pay],
        handoffs: [{ from: 'a', to: 'b', approve }],
      };
      const chat = new ScriptedChat(sketch, [calls('transfer_to_b'), 'Yes.']);
      await chat.send();
      expect(chat.events('approval')).toHaveLength(times);
      expect(chat.path).toEqual(['a>b']);
    },
  );

  it('on Deny follows no other transfer, sets nothing, and tells the sender', async () => {
    const handoffs = [{ from: 'a', to: 'b', set: { paid: true } }, ...edges('a>c')];
    const chat = new ScriptedChat(
      { agents: [...agents('a', 'c'), payer], tools: [pay], handoffs },
      [calls('transfer_to_b', 'transfer_to_c'), 'Staying.'],
      deny(),
    );
    await chat.send();
    expect(chat.statuses).toEqual(['denied', 'superseded']);
    expect(chat.events('variables')).toEqual([]);
  });

  it('is asked at each call of a tool, with its arguments', async () => {
    const world = deny();
    const chat = new ScriptedChat(
      { agents: [payer], tools: [{ ...pay, approve: true, set: { paid: true } }] },
      [calls(['pay', { sum: 5 }]), 'No.'],
      world,
    );
    await chat.send();
    expect(world.approve).toHaveBeenCalledWith(
      { kind: 'tool', agent: 'b', tool: 'pay', args: { sum: 5 } },
      expect.anything(),
    );
    expect(chat.statuses).toEqual(['denied']);
    expect(chat.events('variables')).toEqual([]);
  });
});

describe('requires', () => {
  const sketch = {
    variables: { verified: false },
    agents: [{ id: 'a', tools: ['verify', 'revoke', 'pay'] }],
    tools: [
      { name: 'verify', set: { verified: true } },
      { name: 'revoke', set: { verified: false } },
      { ...pay, requires: ['verified'] },
    ],
  };

  it('decides what is offered, and is checked again at call time', async () => {
    const chat = new ScriptedChat(sketch, [
      calls('pay'),
      calls('verify'),
      calls('pay', 'revoke', ['pay', { again: 1 }]),
      'Done.',
    ]);
    await chat.send();
    expect(chat.requests.map(({ toolNames }) => toolNames.includes('pay'))).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(chat.seen().slice(-3)).toEqual(['Paid.', '', expect.stringContaining('verified')]);
  });
});

describe('guardrails (R19)', () => {
  const words = { kind: 'keywords' as const, words: ['Password'] };

  it.each(['my PASSWORD is x', 'my ｐａｓｓｗｏｒｄ', 'pass\u200bword'])(
    'keeps %s from every agent, then and later',
    async (text) => {
      const chat = new ScriptedChat(
        { agents: agents('a'), guardrails: [{ on: 'input', ...words }] },
        ['Yes.'],
      );
      expect(await chat.send(text)).toBe('blocked');
      await chat.send('Hello');
      expect(chat.requests.map((_, place) => chat.seen(place))).toEqual([['Hello']]);
    },
  );

  it('checks steering too', async () => {
    const chat: ScriptedChat = new ScriptedChat(
      { agents: agents('a'), guardrails: [{ on: 'input', ...words }] },
      () => {
        chat.run.steer('a password');
        return 'Yes.';
      },
    );
    expect(await chat.send()).toBe('answered');
    expect(chat.requests).toHaveLength(1);
    expect(chat.events('blocked')).toHaveLength(1);
  });

  it('holds a reply back until it is checked, and drops all of a blocked one', async () => {
    const onDelta = vi.fn();
    const sketch: Sketch = {
      agents: agents('a', 'b'),
      handoffs: edges('a>b'),
      guardrails: [{ on: 'output', ...words }],
    };
    const chat = new ScriptedChat(
      sketch,
      [
        (_, options) => {
          options.onDelta({ kind: 'text', text: 'The password' });
          return {
            text: 'The password',
            reasoning: 'password',
            replay: { issuer: '', data: 'password' },
            ...calls('transfer_to_b'),
          };
        },
        'Fine.',
      ],
      { onDelta },
    );
    expect(await chat.send()).toBe('blocked');
    await chat.send('Again');
    expect(onDelta).not.toHaveBeenCalled();
    expect(JSON.stringify([chat.events('reply'), chat.requests])).not.toContain('password');
    expect(chat.path).toEqual([]);
  });

  it('watches only the agents that it names', async () => {
    const sketch: Sketch = {
      agents: agents('a', 'b'),
      handoffs: edges('a>b'),
      guardrails: [{ on: 'output', agents: ['b'], ...words }],
    };
    const chat = new ScriptedChat(sketch, [
      { text: 'password', ...calls('transfer_to_b') },
      'password',
    ]);
    expect(await chat.send()).toBe('blocked');
    expect(chat.path).toEqual(['a>b']);
  });

  it.each([
    ['function check(text, vars) { return text.length > vars.most }', 'blocked'],
    ['function check() { return false }', 'answered'],
    ['function check() { throw new Error("no") }', 'blocked'],
    ['', 'blocked'],
  ])('the script %j gives %s', async (code, why) => {
    const chat = new ScriptedChat(
      { agents: agents('a'), variables: { most: 2 }, guardrails: [{ kind: 'script', code }] },
      ['Yes.'],
    );
    expect(await chat.send()).toBe(why);
  });

  it.each([
    ['**Allow**', 'answered'],
    ['BLOCK: it says Hello', 'blocked'],
    ['I am not sure', 'blocked'],
    ['Verdict: ALLOW', 'answered'],
    ['Allowing this would be unsafe.', 'blocked'],
    ['不能ALLOW，应该BLOCK', 'blocked'],
    [{ failure: { kind: 'cut' as const, detail: '' } }, 'blocked'],
  ])('a model that says %j gives %s', async (verdict, why) => {
    const chat = new ScriptedChat(
      { agents: agents('a'), guardrails: [{ kind: 'model', prompt: 'No greetings.' }] },
      [verdict, 'Yes.'],
    );
    expect(await chat.send()).toBe(why);
    expect(chat.requests[0]!.instructions).toContain('No greetings.');
    expect(chat.events('reply')[0]!.text).not.toContain('Hello');
  });
});

describe('no way round a guard', () => {
  const secret = { on: 'output' as const, kind: 'keywords' as const, words: ['secret'] };

  it('an empty list of agents watches everyone', async () => {
    const chat = new ScriptedChat(
      { agents: agents('a'), guardrails: [{ ...secret, agents: [] }] },
      ['A secret.'],
    );
    expect(await chat.send()).toBe('blocked');
  });

  it('reasoning and a coordinator’s words do not slip past an output guardrail', async () => {
    const groups = [
      { id: 'g', members: ['a'], maxRounds: 1, selector: { kind: 'model' as const } },
    ];
    const chat = new ScriptedChat(
      { entry: 'g', agents: agents('a'), groups, guardrails: [secret] },
      [
        { text: 'The secret is 1.', ...calls(['select_speaker', { speaker: 'A' }]) },
        { text: 'Fine.', reasoning: 'The secret is 2.' },
      ],
    );
    expect(await chat.send()).toBe('answered');
    expect(JSON.stringify(chat.log.events)).not.toContain('secret');
  });

  it('a garbled name gets the context rule of the edge to the fallback', async () => {
    const sketch: Sketch = {
      agents: [{ id: 'a', tools: ['card'] }, { id: 'f' }],
      tools: [{ name: 'card', result: '4111' }],
      fallback: 'f',
      handoffs: [{ from: 'a', to: 'f', context: { kind: 'text' } }],
    };
    const chat = new ScriptedChat(sketch, [calls('card'), calls('transfer_to_ff'), 'Yes.']);
    await chat.send();
    expect(chat.askedAgents.at(-1)).toBe('f');
    expect(chat.seen().join()).not.toContain('4111');
  });

  it('the device’s cap leaves room to check the last answer', async () => {
    const sketch: Sketch = {
      agents: [{ id: 'a', tools: ['t'] }],
      tools: [{ name: 't' }],
      guardrails: [{ on: 'output', kind: 'model' }],
    };
    const chat: ScriptedChat = new ScriptedChat(
      sketch,
      ({ tools }) => ({
        text: 'ALLOW',
        ...(tools.length > 0 && calls(['t', { n: chat.requests.length }])),
      }),
      { callCap: 7 },
    );
    expect(await chat.send()).toBe('callCap');
    expect(chat.events('blocked')).toEqual([]);
  });
});
