import { expect, test } from 'vitest';
import { benchRun, said } from '../../testing/benchRun';
import { designFrom } from '../../testing/designs';
import { agents, edges, ScriptedChat, type Answer } from '../../testing/scriptedChat';
import { consult, type Question } from './consult';
import { draftDesign } from './draftDesign';
import { proposeCases } from './proposeCases';
import { stillApplies, suggestFix, withFix } from './suggestFix';

const DESK = {
  agents: agents('a', 'b', 'c'),
  handoffs: edges('a>b', 'a>c'),
  cases: [said('Old', { agent: 'b' })],
};

async function asked<Value>(question: Question<Value>, ...replies: Answer[]) {
  const chat = new ScriptedChat(DESK, replies);
  const advice = await consult(
    chat.world.modelFor(undefined),
    question,
    new AbortController().signal,
  );
  return { advice, chat };
}

test('a draft is found among words, chooses no model and has its cases marked', async () => {
  const agent = { id: 'a', instructions: 'Use ```code```.', model: 'dear', connection: 'Work' };
  const draft = JSON.stringify({ agents: [agent], cases: [{ message: 'Hi', agent: 'a' }] });
  const { advice } = await asked(
    draftDesign('A desk'),
    `<think>{hm}</think>Here {it} is:\n\`\`\`json\n${draft}\n\`\`\`\nEnjoy.`,
  );
  expect(advice).toMatchObject({
    value: { cases: [{ ...said('Hi', { agent: 'a' }), modelLabelled: true }] },
  });
  expect(JSON.stringify(advice)).not.toMatch(/dear|Work/);
});

test('a bad answer goes back once with its problems, and a cut one not at all', async () => {
  const bad = JSON.stringify({ agents: [{ id: 'a' }], cases: [{ message: 'Hi', agent: 'zebra' }] });
  const { advice, chat } = await asked(draftDesign('A desk'), bad, 'Sorry.');
  expect(chat.seen().at(-1)).toMatch(/cases\[0\]: .*zebra/);
  expect(advice).toMatchObject({ kind: 'invalid', problems: [{ code: 'syntax' }] });
  expect((await asked(draftDesign('A desk'), { text: '{', finish: 'length' })).advice).toEqual({
    kind: 'cutOff',
  });
});

test('proposals aim at gaps and borders, and repeat nothing', async () => {
  const cases = ['Old', 'New', 'New'].map((message) => ({ message, start: 'a', agent: 'C' }));
  const { advice, chat } = await asked(proposeCases(designFrom(DESK)), JSON.stringify({ cases }));
  expect(JSON.parse(chat.seen()[0]!)).toMatchObject({
    uncovered: edges('a>c'),
    borders: [{ from: 'a', siblings: ['b', 'c'] }],
  });
  expect(advice).toEqual({
    kind: 'ok',
    value: [{ ...said('New', { agent: 'c' }), modelLabelled: true }],
  });
});

test('a fix changes texts alone, and never one that was edited since', async () => {
  const { run } = await benchRun(DESK, ['I stay.']);
  const edits = [
    { agent: 'B', description: 'Old things.', instructions: 'You are b.', tools: ['x'] },
  ];
  const { advice } = await asked(suggestFix(run), '{"edits":[]}', JSON.stringify({ edits }));
  if (advice.kind !== 'ok') throw new Error(advice.kind);
  const fixed = withFix(run.design, advice.value);
  const { agents: before } = run.design;
  expect(fixed).toEqual({
    ...run.design,
    agents: before.with(1, { ...before[1]!, description: 'Old things.' }),
  });
  expect([stillApplies(run.design, advice.value), stillApplies(fixed, advice.value)]).toEqual([
    true,
    false,
  ]);
});
