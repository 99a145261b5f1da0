import { describe, expect, it } from 'vitest';
import { agents, calls, edges, ScriptedChat, type Script } from '../testing/scriptedChat';

const transferIfOffered: Script = ({ toolNames }) => {
  const transfer = toolNames.find((name) => name.startsWith('transfer'));
  return transfer ? calls(transfer) : 'Here is an answer.';
};

const pingPong = { agents: agents('a', 'b', 'f'), handoffs: edges('a>b', 'b>a', 'f>a') };

describe('loops (R13, R14)', () => {
  it('ends A→B→A→B after four calls, with an answer', async () => {
    const chat = new ScriptedChat(pingPong, transferIfOffered);
    expect(await chat.send()).toBe('answered');
    expect(chat.askedAgents).toEqual(['a', 'b', 'a', 'a']);
    expect(chat.events('loop')).toMatchObject([{ cycle: ['a', 'b', 'a'] }]);
    expect(chat.events('handoff').map(({ sign }) => sign)).toEqual([undefined, 'bounce']);
  });

  it('has the fallback answer without handoffs, which return with the next message', async () => {
    const chat = new ScriptedChat({ ...pingPong, fallback: 'f' }, transferIfOffered);
    await chat.send();
    expect(chat.askedAgents).toEqual(['a', 'b', 'a', 'f']);
    await chat.send();
    expect(chat.requests[4]!.toolNames).toEqual(['transfer_to_a']);
  });

  it.each([
    [['a>a'], ['a', 'a']],
    [
      ['a>b', 'b>c', 'c>d', 'd>b'],
      ['b', 'c', 'd', 'b'],
    ],
  ])('names the cycle of %j', async (pairs, cycle) => {
    const chat = new ScriptedChat(
      { agents: agents('a', 'b', 'c', 'd'), handoffs: edges(...pairs) },
      transferIfOffered,
    );
    await chat.send();
    expect(chat.events('loop')).toMatchObject([{ cycle }]);
  });

  it('allows as many crossings as maxRepeats says', async () => {
    const handoffs = edges('a>b', 'b>a').map((edge) => ({ ...edge, maxRepeats: 3 }));
    const chat = new ScriptedChat({ ...pingPong, handoffs }, transferIfOffered);
    await chat.send();
    expect(chat.path).toHaveLength(6);
  });

  const working = {
    agents: ['a', 'b'].map((id) => ({ id, tools: ['work'] })),
    handoffs: edges('a>b', 'b>a'),
    tools: [{ name: 'work', result: 'Done.' }],
  };
  const hop = (to: string, args: object | string) => calls(['work', args], `transfer_to_${to}`);

  it('counts a new call as progress, and marks a third crossing', async () => {
    const hops = ['b', 'a', 'b', 'a', 'b'].map((to, step) => hop(to, { step }));
    const chat = new ScriptedChat(working, [...hops, 'Done.']);
    await chat.send();
    expect(chat.events('loop')).toEqual([]);
    expect(chat.events('handoff').map(({ sign }) => sign)).toEqual([
      undefined,
      undefined,
      undefined,
      undefined,
      'thirdCrossing',
    ]);
  });

  it.each([
    ['the same call in another spelling', ['{"x":1,"y":2}', '{"y":2,"x":1}', '{ "x":1, "y":2 }']],
    ['a failed call', ['{}', '{1', '{2']],
  ])('does not count %s', async (_, args) => {
    const chat = new ScriptedChat(working, [
      hop('b', args[0]!),
      hop('a', args[1]!),
      hop('b', args[2]!),
      'Done.',
    ]);
    await chat.send();
    expect(chat.events('loop')).toHaveLength(1);
    expect(chat.requests[3]!.toolNames).toEqual(['work']);
  });

  it('withholds tools after the same call has had the same result three times running', async () => {
    const chat = new ScriptedChat(working, ({ tools }) =>
      tools.length > 0 ? calls('work') : 'Done.',
    );
    expect(await chat.send()).toBe('answered');
    expect(chat.requests).toHaveLength(4);
    expect(chat.notices).toEqual([{ kind: 'repeatedCall', agent: 'a', tool: 'work' }]);
  });

  it('ends the turn when a withheld transfer is called anyway', async () => {
    const chat = new ScriptedChat(pingPong, ({ agent }) =>
      calls(agent === 'a' ? 'transfer_to_b' : 'transfer_to_a'),
    );
    expect(await chat.send()).toBe('calledWithheld');
    expect(chat.requests).toHaveLength(4);
  });
});

describe('limits (R15)', () => {
  const busy = { agents: [{ id: 'a', tools: ['work'] }], tools: [{ name: 'work' }], maxTurns: 4 };
  let step = 0;
  const keepWorking: Script = ({ tools }) =>
    tools.length > 0 ? calls(['work', { step: step++ }]) : 'So far.';

  it('makes the last call without tools, and starts afresh on the next message', async () => {
    const chat = new ScriptedChat(busy, keepWorking);
    expect(await chat.send()).toBe('turnLimit');
    await chat.send('Continue.');
    expect(chat.requests.map(({ tools }) => tools.length)).toEqual([1, 1, 1, 0, 1, 1, 1, 0]);
  });

  it('ends there even if that reply calls a tool', async () => {
    const chat = new ScriptedChat(busy, () => calls(['work', { step: step++ }]));
    expect(await chat.send()).toBe('turnLimit');
    expect(chat.statuses).toEqual(['ok', 'ok', 'ok', 'withheld']);
  });

  it('starts the count again on steering', async () => {
    const chat: ScriptedChat = new ScriptedChat(busy, (asked, options) => {
      if (chat.requests.length === 4) chat.run.steer('Keep going');
      return keepWorking(asked, options);
    });
    await chat.send();
    expect(chat.requests.map(({ tools }) => tools.length)).toEqual([1, 1, 1, 0, 1, 1, 1, 0]);
  });

  it('lets no file raise the device’s cap', async () => {
    const chat = new ScriptedChat({ ...busy, maxTurns: 1000 }, keepWorking, { callCap: 6 });
    expect(await chat.send()).toBe('callCap');
    expect(chat.requests.map(({ tools }) => tools.length)).toEqual([1, 1, 1, 1, 1, 0]);
  });
});
