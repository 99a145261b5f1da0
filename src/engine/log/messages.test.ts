import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Json } from '../json';
import { designFrom } from '../testing/designs';
import { agents, calls, edges, ScriptedChat } from '../testing/scriptedChat';
import { checkLog } from './checkLog';
import { closeLog } from './closeLog';
import { logFromMessages } from './fromMessages';
import { outlineOf } from '../debug/outline';
import { namedMessagesOf } from './toMessages';
import { readMessages, type WireMessage } from './wireMessages';

const desk = {
  agents: [{ id: 'a', name: 'A', tools: ['find'] }, ...agents('b')],
  handoffs: edges('a>b'),
  tools: [{ name: 'find', result: 'Found.' }],
};

it('a conversation survives export and import, handoffs included', async () => {
  const chat = new ScriptedChat(desk, [
    calls(['find', { id: 1 }]),
    calls('transfer_to_b'),
    'Done.',
    'Again.',
  ]);
  await chat.send('One');
  await chat.send('Two');
  const imported = logFromMessages(chat.design, namedMessagesOf(chat.log), { follow: true });
  expect(outlineOf(imported)).toEqual(outlineOf(chat.log));
});

it('a writer’s name moves the conversation, and content may come in parts', () => {
  const messages: WireMessage[] = [
    { role: 'system', content: 'Be kind.' },
    { role: 'user', content: [{ type: 'text', text: 'Look' }, { type: 'image_url' }] },
    { role: 'assistant', sender: 'B', content: 'Nice.' },
  ];
  expect(outlineOf(logFromMessages(designFrom(desk), messages, { follow: true }))).toMatchObject([
    { text: 'Look\n[image_url]' },
    { speaker: 'B' },
  ]);
});

const says = (text: string) => ({
  type: 'message',
  role: 'assistant',
  content: [{ type: 'output_text', text }],
});

function itemsOf(language: string, transfer: string): Json[] {
  const id = (value: string) => ({ [language === 'Python' ? 'call_id' : 'callId']: value });
  const call = (name: string) => ({
    type: 'function_call',
    id: 'fc',
    ...id(name),
    name,
    arguments: '{}',
  });
  const result = (name: string, text: string) =>
    language === 'Python'
      ? { type: 'function_call_output', ...id(name), output: text }
      : { type: 'function_call_result', ...id(name), name, output: { type: 'text', text } };
  return [
    { role: 'user', content: [{ type: 'input_text', text: 'One' }] },
    says('Looking.'),
    { type: 'reasoning', summary: [] },
    call(transfer),
    says('Wait.'),
    call('find'),
    result('find', 'Found.'),
    result(transfer, '{"assistant": "B"}'),
    says('Done.'),
    { role: 'user', content: 'Two' },
    { ...says(''), content: [{ type: 'refusal', refusal: 'No.' }] },
  ];
}

it.each([
  ['Python', 'transfer_to_b', 'last', 'b'],
  ['TypeScript', 'transfer_to_b', 'entry', 'a'],
  ['TypeScript', 'escalate', 'last', 'b'],
] as const)(
  'the Agents SDK’s history in %s, with %s and resuming at %s',
  (language, transfer, resume, last) => {
    const read = readMessages(itemsOf(language, transfer));
    if (!read.ok) throw new Error(JSON.stringify(read.problems));
    expect(read.value.leftOut).toEqual(['reasoning']);
    const log = logFromMessages(designFrom({ ...desk, resume }), read.value.messages, {
      follow: true,
    });
    expect(checkLog(log)).toBeUndefined();
    expect(log.events.flatMap((event) => (event.type === 'request' ? event.agent : []))).toEqual([
      'a',
      'b',
      last,
    ]);
    expect(log.events.filter(({ type }) => type === 'handoff')).toMatchObject([{ call: transfer }]);
    expect(namedMessagesOf(log)).toMatchObject([
      { content: 'One' },
      { content: 'Looking.\nWait.', tool_calls: [{ id: transfer }, { id: 'find' }] },
      { tool_call_id: transfer, content: '{"assistant": "B"}' },
      { tool_call_id: 'find', content: 'Found.' },
      { content: 'Done.' },
      { content: 'Two' },
      { content: 'No.' },
    ]);
  },
);

it('a handoff that the design lacks still changes who is speaking', () => {
  const read = readMessages(itemsOf('Python', 'escalate'));
  const design = designFrom({ ...desk, handoffs: [] });
  const log = logFromMessages(design, read.ok ? read.value.messages : [], { follow: true });
  expect(namedMessagesOf(log).flatMap(({ name }) => name ?? [])).toEqual(['a', 'b', 'b']);
});

it('a damaged item is refused at its own place', () => {
  expect(
    readMessages([{ type: 'reasoning' }, { type: 'function_call', nme: 'find' }]),
  ).toMatchObject({
    problems: [{ code: 'missing', path: [1, 'name'], lookalike: 'nme' }],
  });
});

it('any list of messages becomes a conversation that can go on', () => {
  const id = fc.constantFrom(undefined, '', 'x', 'y');
  const call = fc.record({
    id,
    function: fc.record({
      name: fc.constantFrom('find', 'transfer_to_b', '?'),
      arguments: fc.constantFrom('{}', '{', ''),
    }),
  });
  const message = fc.record({
    role: fc.constantFrom('system', 'user', 'assistant', 'tool'),
    content: fc.constantFrom(null, '', ' ', 'Words.'),
    tool_calls: fc.array(call, { maxLength: 3 }),
    tool_call_id: id,
  });
  return fc.assert(
    fc.asyncProperty(fc.array(message), async (messages) => {
      const chat = new ScriptedChat(desk, ['Yes.']);
      chat.log = logFromMessages(chat.design, messages, { follow: true });
      closeLog(chat.log);
      expect(checkLog(chat.log)).toBeUndefined();
      expect(await chat.send()).toBe('answered');
    }),
  );
});

it('a discussion keeps its speakers', async () => {
  const chat = new ScriptedChat(
    { ...desk, entry: 'g', groups: [{ id: 'g', members: ['a', 'b'], maxRounds: 2 }] },
    ['One.', 'Two.'],
  );
  await chat.send();
  expect(
    outlineOf(logFromMessages(chat.design, namedMessagesOf(chat.log), { follow: true })),
  ).toEqual(outlineOf(chat.log));
});
