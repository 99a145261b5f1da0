import { describe, expect, it } from 'vitest';
import type { DesignFile } from '../design/schema';
import { MAX_RESULT_CHARACTERS } from '../limits';
import { agents, calls, edges, ScriptedChat, type Sketch } from '../testing/scriptedChat';

type Tools = NonNullable<DesignFile['tools']>;

const script = (name: string, body: string) => ({
  name,
  kind: 'script' as const,
  code: `function run(args, vars) { ${body} }`,
});

function deskWith(tools: Tools, more: Partial<Sketch> = {}): Sketch {
  const first = { id: 'a', instructions: 'Count: {{count}}', tools: tools.map(({ name }) => name) };
  return { variables: { count: 0 }, agents: [first, ...agents('b', 'c')], tools, ...more };
}

describe('variables (R11)', () => {
  it('change in call order, each script seeing the last one’s', async () => {
    const tools = [script('add', 'return ++vars.count'), { name: 'ten', set: { count: 10 } }];
    const chat = new ScriptedChat(deskWith(tools), [
      calls('add', 'ten', ['add', { again: 1 }]),
      'Done.',
    ]);
    await chat.send();
    expect(chat.events('variables').map(({ changes }) => changes.count)).toEqual([1, 10, 11]);
    expect(chat.requests[1]!.instructions).toBe('Count: 11');
  });

  it.each([
    script('bad', 'vars.other = 1; vars.count = "1"'),
    script('bad', 'delete vars.count'),
    { name: 'bad', set: { count: [] } },
  ])('keep their type, or the tool gets an error and nothing changes', async (tool) => {
    const chat = new ScriptedChat(deskWith([tool]), [calls('bad'), 'Sorry.']);
    await chat.send();
    expect(chat.seen().at(-1)).toContain('"count" must stay of type number');
    expect(chat.events('variables')).toEqual([]);
  });

  it('are set by an edge’s `set` and `code`, and a failing `code` stops the transfer', async () => {
    const code =
      'function run(args, vars) { if (!args.n) throw new Error("need n"); vars.count = args.n }';
    const handoffs = [{ from: 'a', to: 'b', set: { topic: 'x' }, code, input: { type: 'object' } }];
    const chat = new ScriptedChat(deskWith([], { handoffs }), [
      calls('transfer_to_b'),
      calls(['transfer_to_b', { n: 4 }]),
      'Yes.',
    ]);
    await chat.send();
    expect(chat.statuses).toEqual(['error', 'transferred']);
    expect(chat.events('variables')).toMatchObject([
      { changes: { topic: 'x', count: 4 }, by: { kind: 'handoff' } },
    ]);
  });
});

describe('a script’s handoff (R11)', () => {
  const route = script('route', 'return { result: "Routed.", handoff: args.to }');
  const sketch = deskWith([route], { handoffs: edges('a>b') });

  it('crosses an edge', async () => {
    const chat = new ScriptedChat(sketch, [calls(['route', { to: 'b' }]), 'Yes.']);
    await chat.send();
    expect(chat.path).toEqual(['a>b']);
    expect(chat.seen().at(-1)).toBe('Routed.');
  });

  it('keeps its result when Stop comes during the transfer', async () => {
    const chat = new ScriptedChat(
      { ...sketch, handoffs: [{ from: 'a', to: 'b', approve: true }] },
      [calls(['route', { to: 'b' }])],
    );
    chat.world.approve = async () => {
      chat.run.stop();
      return false;
    };
    await chat.send();
    expect(chat.events('result')).toMatchObject([{ status: 'ok', content: 'Routed.' }]);
  });

  it('cannot go where no edge leads', async () => {
    const chat = new ScriptedChat(sketch, [calls(['route', { to: 'c' }]), 'Sorry.']);
    await chat.send();
    expect(chat.path).toEqual([]);
    expect(chat.seen().at(-1)).toMatch(/^Routed\.\nError: You cannot transfer to "c"/);
  });
});

describe('results', () => {
  it('are cut past the limit, and say so', async () => {
    const sizes = [MAX_RESULT_CHARACTERS, MAX_RESULT_CHARACTERS + 1];
    const tools = sizes.map((size, place) => ({ name: `t${place}`, result: 'x'.repeat(size) }));
    const chat = new ScriptedChat(deskWith(tools), [calls('t0', 't1'), 'Done.']);
    await chat.send();
    expect(
      chat
        .seen()
        .slice(-2)
        .map((text) => text.includes('[Cut:')),
    ).toEqual([false, true]);
  });

  it('turn a runner that throws into an error', async () => {
    const chat = new ScriptedChat(deskWith([{ name: 'q', kind: 'ask' }]), [calls('q'), 'Sorry.']);
    chat.world.runners.ask = () => Promise.reject(new Error('It broke.'));
    await chat.send();
    expect(chat.seen().at(-1)).toContain('It broke.');
  });
});

describe('agent tools', () => {
  const tools: Tools = [
    { name: 'ask_b', kind: 'agent', agent: 'b' },
    { name: 'ask_c', kind: 'agent', agent: 'c', context: { kind: 'text' } },
  ];

  it('run side by side, see only their input or their context, and leave the holder alone', async () => {
    let bothAsked = () => {};
    const together = new Promise<void>((resolve) => (bothAsked = resolve));
    const chat = new ScriptedChat(deskWith(tools), [
      calls(['ask_b', { input: 'For b' }], ['ask_c', { input: 'For c' }]),
      () => together.then(() => 'From b'),
      () => {
        bothAsked();
        return 'From c';
      },
      'Done.',
    ]);
    await chat.send();
    expect(chat.askedAgents).toEqual(['a', 'b', 'c', 'a']);
    expect([chat.seen(1), chat.seen(2)]).toEqual([['For b'], ['Hello', 'For c']]);
    expect(chat.seen().slice(-2)).toEqual(['From b', 'From c']);
  });

  it('share the variables, and keep their changes even if they then fail', async () => {
    const helper = { id: 'b', tools: ['add'] };
    const sketch = deskWith([tools[0]!, script('add', 'vars.count++')]);
    const chat = new ScriptedChat(
      { ...sketch, agents: [sketch.agents[0]!, helper] },
      ({ agent, messages }) => {
        if (messages.length > 1)
          return agent === 'a' ? 'Done.' : { failure: { kind: 'cut', detail: '' } };
        return agent === 'a'
          ? calls(['ask_b', { input: '1' }], ['ask_b', { input: '2' }])
          : calls('add');
      },
    );
    await chat.send();
    expect(chat.requests.at(-1)!.instructions).toBe('Count: 2');
  });

  it('report a failure inside as an error', async () => {
    const chat = new ScriptedChat(deskWith(tools), [
      calls(['ask_b', { input: 'x' }]),
      { failure: { kind: 'cut', detail: '' } },
      'Sorry.',
    ]);
    expect(await chat.send()).toBe('answered');
    expect(chat.seen().at(-1)).toBe('Error: B gave no answer: its model call failed (cut).');
  });

  it('stop nesting at 8 deep when a handoff leads back in', async () => {
    const sketch = deskWith(tools, { handoffs: edges('b>a') });
    const chat = new ScriptedChat(sketch, ({ agent, messages }) => {
      if (agent === 'b') return calls('transfer_to_a');
      return messages.some(({ role, content }) => role === 'tool' && !content.startsWith('{'))
        ? 'Done.'
        : calls(['ask_b', { input: 'x' }]);
    });
    await chat.send();
    expect(chat.events('delegation')).toHaveLength(8);
  });
});

describe('background tools (R16)', () => {
  it('return at once, and their result joins later as a tool’s', async () => {
    let finish = () => {};
    const chat = new ScriptedChat(
      deskWith([{ name: 'slow', kind: 'ask', background: true, set: { count: 1 } }]),
      [
        calls('slow'),
        () => {
          setTimeout(finish);
          return 'Working on it.';
        },
        'It is 42.',
      ],
    );
    chat.world.runners.ask = () =>
      new Promise((resolve) => (finish = () => resolve({ ok: true, content: '42' })));
    expect(await chat.send()).toBe('answered');
    expect(chat.seen(1).at(-1)).toContain('Started in the background');
    expect(chat.requests[2]!.messages.at(-1)).toMatchObject({
      origin: 'background',
      content: expect.stringMatching(/not the user.*\n42$/),
    });
    expect(chat.requests.map(({ instructions }) => instructions)).toEqual([
      'Count: 0',
      'Count: 0',
      'Count: 1',
    ]);
  });
});
