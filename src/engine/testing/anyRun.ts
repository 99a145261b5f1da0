import fc from 'fast-check';
import type { ContextRule } from '../design/schema';
import type { Json } from '../json';
import type { World } from '../run/scope';
import { failed } from '../tools/outcome';
import { ScriptedChat, type Answer, type Asked, type Sketch } from './scriptedChat';

// Any small design, under any model behaviour, with a person who steers, denies and stops at will.

const AGENTS = ['a', 'b', 'c', 'd'];
const maybe = <Value>(arbitrary: fc.Arbitrary<Value>) =>
  fc.option(arbitrary, { nil: undefined, freq: 2 });
const agentId = fc.constantFrom(...AGENTS);
const holderId = fc.constantFrom(...AGENTS, 'g', 'h');

const context = fc.oneof(
  fc.constantFrom<ContextRule>({ kind: 'full' }, { kind: 'text' }, { kind: 'summary' }),
  fc.nat(5).map((count): ContextRule => ({ kind: 'last', count })),
);

const group = (id: string, candidates: string[]) =>
  fc.subarray(candidates, { minLength: 1 }).chain((members) =>
    fc.record({
      id: fc.constant(id),
      members: fc.constant(members),
      selector: fc.constantFrom(
        { kind: 'roundRobin' as const },
        { kind: 'model' as const },
        { kind: 'script' as const, code: '' },
        { kind: 'order' as const, order: [...members, ...members] },
      ),
      coordinator: maybe(agentId),
      maxRounds: fc.integer({ min: 1, max: 4 }),
      stop: fc.subarray([
        { kind: 'keyword' as const, text: 'DONE' },
        { kind: 'script' as const, code: '' },
      ]),
      then: maybe(holderId),
    }),
  );

export const anySketch: fc.Arbitrary<Sketch> = fc.record({
  entry: holderId,
  fallback: maybe(agentId),
  maxTurns: fc.integer({ min: 1, max: 8 }),
  resume: fc.constantFrom('last', 'entry'),
  handoffStyle: fc.constantFrom('perTarget', 'perTarget', 'single'),
  variables: fc.constant({ open: false }),
  agents: fc.tuple(
    ...AGENTS.map((id) =>
      fc
        .subarray(['unlock', 'pay', 'slow', 'later', 'route', ...(id === 'd' ? [] : ['delegate'])])
        .map((tools) => ({ id, tools, instructions: `${id} {{open}}` })),
    ),
  ),
  tools: fc.tuple(maybe(context), fc.boolean()).map(([rule, background]) => [
    { name: 'unlock', set: { open: true } },
    { name: 'pay', sensitive: true, requires: ['open'] },
    { name: 'slow', kind: 'ask' as const, approve: true },
    { name: 'later', kind: 'ask' as const, background: true },
    { name: 'route', kind: 'script' as const },
    { name: 'delegate', kind: 'agent' as const, agent: 'd', context: rule, background },
  ]),
  handoffs: fc.array(
    fc.record({
      from: agentId,
      to: holderId,
      context: maybe(context),
      requires: maybe(fc.constant(['open'])),
      maxRepeats: maybe(fc.integer({ min: 1, max: 3 })),
    }),
    { minLength: 3, maxLength: 10 },
  ),
  groups: fc.tuple(group('g', [...AGENTS, 'h']), group('h', AGENTS)),
  guardrails: fc.subarray([
    { on: 'input' as const, kind: 'keywords' as const, words: ['secret'] },
    { on: 'output' as const, kind: 'keywords' as const, words: ['taboo'] },
    { on: 'input' as const, kind: 'model' as const, prompt: 'Anything.', agents: ['b'] },
  ]),
});

export const anyDice = fc.infiniteStream(fc.noBias(fc.nat(9999)));

export const CALL_CAP = 25;

/** A chat in which the dice decide everything. `sent` lists what the person has written. */
export function chatByDice(sketch: Sketch, dice: Iterator<number>) {
  const roll = (sides: number) => (dice.next().value as number) % sides;
  const pick = <Value>(...options: Value[]) => options[roll(options.length)]!;
  const sent: string[] = [];
  const write = () => sent[sent.push(`<${sent.length}${roll(8) === 0 ? ' secret' : ''}>`) - 1]!;

  const dawdle = async () => {
    for (let ticks = roll(12); ticks > 0; ticks--) await Promise.resolve();
    const whim = roll(60);
    if (whim === 0) chat.run.stop();
  };
  const interfere = async (signal: AbortSignal) => {
    if (!signal.aborted && sent.length < 8 && roll(10) === 0) chat.run.steer(write());
    if (!signal.aborted) await dawdle();
  };

  const anyCall = ({ toolNames }: Asked) => ({
    id: pick('', 'call_0', `id${roll(50)}`),
    name:
      roll(5) === 0 || toolNames.length === 0
        ? pick('transfer_to_x', 'transfer_to_b', 'pay', 'no such')
        : pick(...toolNames),
    arguments:
      roll(8) === 0
        ? pick('', '{', '[]')
        : JSON.stringify({
            input: `n${roll(3)}`,
            target: pick(...AGENTS, 'g'),
            speaker: pick(...AGENTS, 'h', 'finish'),
          }),
  });
  const anyAnswer = (asked: Asked): Answer => {
    const kind = roll(20);
    if (kind === 0) return { failure: { kind: pick('server', 'cut'), detail: '' } };
    if (kind < 8 || (asked.tools.length === 0 && kind < 18))
      return pick(
        'ALLOW',
        'ALLOW',
        'ALLOW',
        'ALLOW',
        'DONE',
        'b',
        `<taboo ${chat.requests.length}>`,
        ' ',
      );
    const calls = Array.from({ length: 1 + roll(3) }, () => anyCall(asked));
    return { text: pick('', 'Words.'), calls, finish: kind === 19 ? 'length' : 'complete' };
  };

  const runners: World['runners'] = {
    async script({ args }, signal) {
      await interfere(signal);
      const value = pick<Json>(...AGENTS, null, { handoff: pick(...AGENTS, 'x') });
      return roll(6) === 0 ? failed('It threw.') : { ok: true, value, args };
    },
    ask: (_tool, _args, signal) =>
      interfere(signal).then(() => ({ ok: true, content: `r${roll(2)}` })),
    http: async () => failed('No server.'),
    mcp: async () => failed('No server.'),
  };
  const chat: ScriptedChat = new ScriptedChat(
    sketch,
    async (asked, { signal, onDelta }) => {
      if (roll(2) === 0) onDelta({ kind: 'text', text: pick('Part', ' ') });
      await interfere(signal);
      return anyAnswer(asked);
    },
    {
      runners,
      callCap: CALL_CAP,
      approve: (_subject, signal) => interfere(signal).then(() => roll(3) > 0),
    },
  );
  return { chat, sent, write };
}
