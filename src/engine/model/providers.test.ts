import { describe, expect, test } from 'vitest';
import type { MockProvider } from '../../../e2e/mock/provider';
import type { Design } from '../design/schema';
import type { Log } from '../log/events';
import type { World } from '../run/scope';
import { startRun } from '../run/startRun';
import { designFrom } from '../testing/designs';
import { LOOKUP, mockModel } from '../testing/mockModel';
import { quietWorld } from '../testing/quietWorld';
import { PRESET_IDS, type PresetId } from './presets';

function chatWith(design: Design, modelFor: World['modelFor']) {
  const log: Log = { designs: {}, events: [] };
  const waits: number[] = [];
  const world = quietWorld({ modelFor, sleep: async (ms) => void waits.push(ms) });
  return {
    waits,
    send: (text: string) => startRun(log, { kind: 'message', text, design }, world),
    replies: () => log.events.filter((event) => event.type === 'reply'),
    results: () => log.events.filter((event) => event.type === 'result'),
  };
}

const DESK = designFrom({
  agents: [
    { id: 'triage', instructions: 'Route.', tools: ['lookup'] },
    { id: 'refunds', instructions: 'Refund.', tools: ['lookup'] },
  ],
  handoffs: [{ from: 'triage', to: 'refunds' }],
  tools: [{ ...LOOKUP, result: 'Shipped.' }],
});

/** Parallel calls, steering after their results, a handoff, broken arguments and a second turn. */
async function playDesk(preset: PresetId, profile: PresetId) {
  const { server, model } = await mockModel(preset, { profile });
  const chat = chatWith(DESK, () => model);
  const hold = server.hold();
  const lookups = [1, 2].map((order) => ({ name: 'lookup', args: { order } }));
  server.reply(
    { reasoning: 'Two orders.', text: ['Checking.', hold], calls: lookups },
    { calls: [{ name: 'transfer_to_refunds', args: '' }] },
    { reasoning: 'Once more.', calls: [{ name: 'lookup', args: '{"order":' }] },
    'Refunded both.',
    'You are welcome.',
  );
  const run = chat.send('Refund orders 1 and 2.');
  await hold.reached;
  run.steer('Be brief.');
  hold.release();
  expect(await run.done).toBe('answered');
  expect(await chat.send('Thanks.').done).toBe('answered');

  const [first, , , answer] = chat.replies();
  expect(first).toMatchObject({ text: 'Checking.', usage: { input: 100, output: 20 } });
  expect(first?.calls.map((call) => call.arguments)).toEqual(['{"order":1}', '{"order":2}']);
  expect(answer?.text).toBe('Refunded both.');
  expect(chat.results().map(({ status }) => status)).toEqual(['ok', 'ok', 'transferred', 'error']);
  const last = server.requests.at(-1);
  expect(last?.system).toBe('Refund.');
  expect(
    last?.messages.filter(({ role }) => role === 'user').map(({ content }) => content),
  ).toEqual(['Refund orders 1 and 2.', 'Be brief.', 'Thanks.']);
  return { server, reasoning: first?.reasoning };
}

function sentTo(server: MockProvider): string {
  return JSON.stringify(server.requests.map(({ raw }) => raw));
}

describe.each(PRESET_IDS)('%s', (preset) => {
  test('runs a handoff with tools and steering, and is refused nothing', async () => {
    const { server, reasoning } = await playDesk(preset, preset);
    expect(server.refusals).toEqual([]);
    expect(reasoning).toBe(['anthropic', 'gemini'].includes(preset) ? undefined : 'Two orders.');
  });

  test('answers with every setting set, and still tells the model the schema', async () => {
    const { server, ask } = await mockModel(preset);
    server.reply({ calls: ['lookup'] });
    const reply = await ask({
      tools: [LOOKUP, { ...LOOKUP, name: 'other' }],
      settings: {
        temperature: 0,
        maxTokens: 50,
        parallelToolCalls: false,
        reasoning: 'low',
        toolChoice: 'lookup',
      },
      output: { type: 'object', required: ['verdict'] },
    });
    const { raw, body, tools, system } = server.requests.at(-1)!;
    expect(reply.calls).toMatchObject([{ name: 'lookup' }]);
    expect(JSON.stringify(raw)).toContain('verdict');
    expect(system).toBe('Help.');
    expect(tools).toEqual(typeof body.tool_choice === 'object' ? ['lookup', 'other'] : ['lookup']);
    expect(reply.droppedFields?.includes('tool_choice') ?? false).toBe(
      body.tool_choice === undefined,
    );
  });
});

// Anthropic needs a header, which Custom does not send.
test.each(PRESET_IDS.filter((id) => id !== 'anthropic'))(
  'Custom learns what %s wants from one refusal at most',
  async (profile) => {
    const { server } = await playDesk('custom', profile);
    expect(server.refusals.length).toBeLessThanOrEqual(1);
  },
);

test.each([
  ['forwards', PRESET_IDS],
  ['backwards', PRESET_IDS.toReversed()],
])(
  'a relay %s through all providers suits each, and none sees another’s reasoning',
  async (_, order) => {
    const mocks = await Promise.all(order.map((preset) => mockModel(preset)));
    // The first holder gets the conversation back, with everyone else's turns after its own.
    const ids = [...order, 'home'].map((id) => id.toLowerCase());
    const design = designFrom({
      maxTurns: 50,
      agents: ids.map((id) => ({ id, tools: ['lookup'] })),
      handoffs: ids.slice(1).map((to, place) => ({ from: ids[place]!, to })),
      tools: [LOOKUP],
    });
    for (const [place, { server }] of mocks.entries()) {
      const reasoning = `Private to ${order[place]}.`;
      server.reply(
        { reasoning, calls: ['lookup'] },
        { calls: [`transfer_to_${ids[place + 1]}`] },
        'Done.',
      );
    }
    const chat = chatWith(design, (agent) => mocks[ids.indexOf(agent!.id) % order.length]!.model);

    expect(await chat.send('Go.').done).toBe('answered');
    expect(chat.replies()).toHaveLength(order.length * 2 + 1);
    for (const { server } of mocks) {
      expect(server.refusals).toEqual([]);
      const others = mocks
        .filter((mock) => mock.server !== server)
        .map((mock) => mock.server.issued[0]!);
      for (const { seal, reasoning } of others) {
        expect(sentTo(server)).not.toContain(seal);
        expect(sentTo(server)).not.toContain(reasoning);
      }
    }
  },
);

test.each(['gemini', 'openrouter', 'openai'] as const)(
  '%s gets its signature back after a handoff',
  async (preset) => {
    const { server } = await playDesk(preset, preset);
    expect(JSON.stringify(server.requests.at(-1)?.raw)).toContain(server.issued[0]?.seal);
  },
);

test('a run waits out throttling as long as it is told to, and never a lack of credit', async () => {
  const { server, model } = await mockModel();
  const chat = chatWith(DESK, () => model);
  server.reply(
    { status: 429, error: 'Slow down.', headers: { 'retry-after': '7' } },
    'Here I am.',
    { status: 429, error: { type: 'insufficient_quota', message: 'No credit.' } },
  );
  expect(await chat.send('Hi').done).toBe('answered');
  expect(await chat.send('Again').done).toBe('failed');
  expect(chat.waits).toEqual([7000]);
  expect(server.requests).toHaveLength(3);
});
