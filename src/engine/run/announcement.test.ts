import { expect, it } from 'vitest';
import { agents, edges, ScriptedChat } from '../testing/scriptedChat';
import { announcement } from './announcement';

const names = ['Billing', 'Tech support', '退款专员', '张飞'];

it.each([
  ["I'll transfer you to Billing now.", 'Billing'],
  ['Sure! Transferring you to Billing.', 'Billing'],
  ['Let me connect you with our tech support team.', 'Tech support'],
  ['I’m handing this over to Billing, one moment.', 'Billing'],
  ['Billing will take over from here.', 'Billing'],
  ['I have transferred your request to **Billing**.', 'Billing'],
  ['I am going to pass your question to the Billing agent.', 'Billing'],
  ['Please hold while I transfer you.', undefined],
  ['You are being transferred to a specialist.', undefined],
  ['好的，我将为您转接退款专员。', '退款专员'],
  ['正在为您转接，请稍候。', undefined],
  ['接下来由张飞为您服务。', '张飞'],
  ['我把这个问题转交给退款专员处理。', '退款专员'],
])('flags %s', (text, name) => {
  expect(announcement(text, names)).toEqual({ name });
});

it.each([
  'Billing handles invoices, and I handle the rest.',
  'Would you like me to transfer you to Billing?',
  'I can transfer you to Billing if that helps.',
  "If it fails again, I'll transfer you to Tech support.",
  "I can't transfer you to Billing.",
  'Billing said that the transfer went through on Monday.',
  'I will transfer your balance to the new card.',
  "I'll send the invoice to your billing address.",
  'I will forward the receipt to your billing email.',
  'Transferring money takes two days.',
  'You were transferred to me by Billing.',
  '退款专员负责处理退款。',
  '需要我为您转接退款专员吗？',
  '如果还有问题，我会为您转接退款专员。',
  '张飞是三国时期的名将。',
])('does not flag %s', (text) => {
  expect(announcement(text, names)).toBeUndefined();
});

it('leaves the conversation where it is (R12)', async () => {
  const chat = new ScriptedChat(
    { agents: agents('a', 'billing'), handoffs: edges('a>billing') },
    () => 'Billing will take over.',
  );
  await chat.send();
  expect(chat.notices).toEqual([{ kind: 'announced', agent: 'a', target: 'billing' }]);
  expect(chat.path).toEqual([]);
});
