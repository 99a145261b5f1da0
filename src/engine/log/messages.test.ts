import fc from 'fast-check';
import { expect, it } from 'vitest';
import { designFrom } from '../testing/designs';
import { agents, calls, edges, ScriptedChat } from '../testing/scriptedChat';
import { checkLog } from './checkLog';
import { closeLog } from './closeLog';
import { logFromMessages } from './fromMessages';
import { outlineOf } from '../debug/outline';
import { namedMessagesOf } from './toMessages';
import type { WireMessage } from './wireMessages';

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
