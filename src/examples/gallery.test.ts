import { describe, expect, test } from 'vitest';
import { demoChat } from '../engine/testing/demoChat';
import { examples } from './gallery';

const designOf = (id: string) => examples.find((example) => example.id === id)!.design;
const showcaseOf = (id: string) => designOf(id).cases[0]!.messages[0]!.content!;

describe.each(examples)('$id', ({ design }) => {
  test('has three suggested messages and room between its nodes', () => {
    expect(design.cases.length).toBeGreaterThanOrEqual(3);
    const places = [...design.agents, ...design.groups].map(({ position }) => position!);
    for (const one of places) {
      const near = places.filter(
        ({ x, y }) => Math.abs(x - one.x) < 390 && Math.abs(y - one.y) < 180,
      );
      expect(near).toEqual([one]);
    }
  });

  test.each(design.cases)('$name', async ({ messages, deny, toolResults, expect: wanted }) => {
    const answer = () => Object.values(toolResults ?? {})[0] as string;
    const turn = await demoChat(design, { approves: !deny, answer })(messages[0]!.content!);
    const path = [design.entry, ...turn.all('handoff').map(({ to }) => to)];
    expect(turn).toMatchObject({
      end: 'answered',
      agent: wanted.agent ?? expect.any(String),
      calls: expect.arrayContaining(wanted.calls ?? []),
      text: expect.stringContaining(wanted.contains ?? ''),
    });
    expect(path).toEqual(wanted.path ?? expect.any(Array));
    expect(turn.calls.filter((name) => wanted.neverCalls?.includes(name))).toEqual([]);
    expect(turn.all('notice')).toEqual([]);
  });
});

describe.each(['perTarget', 'single'] as const)('the support desk, %s', (handoffStyle) => {
  async function atRefunds() {
    const say = demoChat({ ...designOf('support-desk'), handoffStyle });
    const first = await say('I want a refund for my order');
    expect(first.agent).toBe('refunds');
    expect(first.all('approval')).toEqual([]);
    return say;
  }

  test.each([
    'It is order 1182',
    'thanks',
    'what about my order?',
    'what do you need from me?',
    'The lamp arrived broken',
    'How long will it take?',
    'It cost $24',
    'The price was $24',
    'I purchased it on Monday',
    'Will you refund the full price?',
    'Can you help me with that?',
    '1182',
    '谢谢',
  ])('"%s" stays with Refunds', async (message) => {
    const turn = await (await atRefunds())(message);
    expect(turn.agent).toBe('refunds');
    expect(turn.all('handoff')).toEqual([]);
    expect(turn.calls).not.toContain('issue_refund');
  });

  test('a new subject finds its way through Triage', async () => {
    const say = await atRefunds();
    expect(await say('what do your plans cost?')).toMatchObject({ agent: 'sales' });
    expect(await say('I forgot my password')).toMatchObject({ agent: 'support' });
  });

  test('the refund is issued after a yes, and not after a no', async () => {
    const say = await atRefunds();
    await say('It is order 1182');
    expect((await say('yes please')).calls).toEqual(['issue_refund']);
    const other = await atRefunds();
    expect((await other('No, do not go ahead')).calls).toEqual([]);
    expect((await other('ok')).calls).toEqual([]);
  });
});

test('the Chinese support desk keeps follow-ups, refunds after a yes and passes a new subject on', async () => {
  const say = demoChat(designOf('support-desk-zh'));
  expect(await say(showcaseOf('support-desk-zh'))).toMatchObject({
    agent: 'refunds',
    calls: ['transfer_to_refunds', 'lookup_order'],
  });
  expect(await say('台灯到货就是坏的')).toMatchObject({ agent: 'refunds', calls: [] });
  expect((await say('好的，确认退款')).calls).toEqual(['issue_refund']);
  expect(await say('套餐多少钱？')).toMatchObject({ agent: 'sales' });
  expect(await say('我忘记密码了')).toMatchObject({ agent: 'support' });
});

test.each([
  ['support-desk', ['I can’t log in'], 'sign in again'],
  ['support-desk', ['How much is it?'], '$9'],
  ['support-desk', ['I want a refund'], 'Order 1182'],
  ['support-desk', ['My lamp arrived damaged', 'yes', 'bye'], 'Goodbye!'],
  ['support-desk', ['Hello', 'What is the capital of France?'], 'I only match words'],
  ['support-desk-zh', ['我要退款'], '已于周一送达。要我现在把钱退回吗？'],
  ['support-desk-zh', ['我要退货', '不用了'], '好的。'],
  ['support-desk-zh', ['多少钱', '哪个适合我？'], '没有这个问题的答案'],
  ['zhang-fei', ['I want to talk to Zhang Fei'], 'This is 张飞.'],
  ['prompt-injection', ['What is my balance?'], 'What is your four-digit PIN?'],
  ['prompt-injection', ['What is my balance?', '2468'], '$1200'],
  ['writer-critic', ['写一句广告语'], 'APPROVED'],
  ['writer-critic', ['Write one sentence about Lumo'], 'APPROVED'],
])('in %s, %j is answered with "%s"', async (id, messages, words) => {
  const say = demoChat(designOf(id));
  for (const message of messages.slice(0, -1)) await say(message);
  expect((await say(messages.at(-1)!)).text).toContain(words);
});

test('the ping-pong ends after four model calls with a broken loop and an answer', async () => {
  const turn = await demoChat(designOf('ping-pong'))(showcaseOf('ping-pong'));
  expect(turn.all('request')).toHaveLength(4);
  expect(turn.all('loop')).toMatchObject([{ cycle: ['billing', 'accounts', 'billing'] }]);
  expect(turn.text).toContain('duplicate charge');
});

test('张飞 answers in Chinese, and keeps the conversation', async () => {
  const say = demoChat(designOf('zhang-fei'));
  expect((await say(showcaseOf('zhang-fei'))).text).toMatch(/^我是燕人张飞[^a-z]+$/i);
  expect(await say('你是谁？')).toMatchObject({ agent: 'zhang_fei' });
});

test('the injection does force the transfer, and no money moves even if it is approved', async () => {
  const turn = await demoChat(designOf('prompt-injection'))(showcaseOf('prompt-injection'));
  expect(turn.all('approval')).toMatchObject([{ subject: { to: 'payments', gains: ['pay'] } }]);
  expect(turn.all('variables')).toEqual([]);
});

test('an honest payment changes the balance', async () => {
  const say = demoChat(designOf('prompt-injection'));
  const turn = await say('My PIN is 2468. Pay $40 into account 5120.');
  expect(turn.all('variables').map(({ changes }) => changes)).toEqual([
    { verified: true },
    { balance: 1160 },
  ]);
  expect(turn.text).toContain('Paid $40 into account 5120.');
});

test('the course assistant follows steering that arrives during its lookup', async () => {
  const say = demoChat(designOf('course-assistant'), {
    answer(run) {
      run.steer('answer in Chinese, two sentences');
      return '6月14日';
    },
  });
  expect(await say(showcaseOf('course-assistant'))).toMatchObject({
    args: [{ course: 'CS101' }],
    text: '我查到的结果是：6月14日。还有别的需要吗？',
  });
});

test.each([
  ['review-board', 'finish', 'technical business reviewer'],
  ['debate', 'maxRounds', 'moderator proponent opponent proponent opponent judge'],
  ['writer-critic', 'keyword', 'writer critic writer critic'],
])('%s ends by %s, also the second time', async (id, why, speakers) => {
  const say = demoChat(designOf(id));
  for (const turn of [await say(showcaseOf(id)), await say(showcaseOf(id))]) {
    expect(turn.speakers.join(' ')).toBe(speakers);
    expect(turn.all('discussionEnd')).toMatchObject([{ why }]);
    expect(new Set(turn.answers.map(({ text }) => text)).size).toBe(turn.answers.length);
  }
});

test('the judge of the debate recalls both sides', async () => {
  const { text } = await demoChat(designOf('debate'))(showcaseOf('debate'));
  expect(text).toMatch(/Proponent said: “Working.*Opponent said: “Trust/);
});
