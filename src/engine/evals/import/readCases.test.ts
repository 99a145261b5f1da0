import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readJson } from '../../input/readJson';
import { said } from '../../testing/benchRun';
import { anyText } from '../../testing/designs';
import { designFrom } from '../../testing/designs';
import { edges } from '../../testing/scriptedChat';
import { MAX_CASES, readCases } from './readCases';

const design = designFrom({
  agents: [
    { id: 'triage' },
    { id: 'r', name: 'Refund Desk', tools: ['refund'] },
    { id: 'zf', name: '张飞' },
    { id: 'one', name: 'Twin' },
    { id: 'other', name: 'twin' },
  ],
  handoffs: edges('triage>r'),
  tools: [{ name: 'refund' }],
});
const read = (text: string) => readCases(design, { text, json: readJson(text) });
const user = (content: string) => ({ role: 'user', content });

test.each([
  ['CSV', 'message,agent\n"Hi, you",r\n你好,zf'],
  ['names in any case and order', 'AGENT,Notes,Message\nrefund  desk ,x,"Hi, you"\n张飞,,你好\n'],
  ['a comment', '// Mine\n{"message":"Hi, you","agent":"r"}\n{"message":"你好","agent":"zf"}'],
  ['TSV', 'message\tagent\nHi, you\tr\n你好\tzf'],
  [
    'a spreadsheet’s export',
    'sep=;\r\nMy cases;;\r\n;;\r\nMessage;Expected agent;\r\nHi, you;r;\r\n;;\r\n你好;zf;\r\n',
  ],
  ['two files joined', 'message,agent\r\n"Hi, you",r\r\nmessage,agent\n你好,zf\n'],
  [
    'JSON Lines',
    '{"message":"Hi, you","agent":"Refund Desk"}\r\n\r\n{"Agent":"zf","Message":"你好"}\n',
  ],
  [
    'cases as a design holds them',
    JSON.stringify([said('Hi, you', { agent: 'r' }), said('你好', { agent: '张飞' })]),
  ],
])('reads %s', (_, text) => {
  expect(read(text)).toEqual({
    ok: true,
    unread: text.includes('Notes') ? ['Notes'] : undefined,
    cases: [said('Hi, you', { agent: 'r' }), said('你好', { agent: 'zf' })],
  });
});

test('any message survives any delimiter', () => {
  const message = anyText.map((text) => text.trim()).filter((text) => /^[^\r\p{Cs}]+$/u.test(text));
  fc.assert(
    fc.property(message, fc.constantFrom(',', ';', '\t'), (text, delimiter) => {
      const file = Papa.unparse([{ message: text, agent: 'r' }], { delimiter });
      expect(read(file)).toEqual({ ok: true, cases: [said(text, { agent: 'r' })] });
    }),
  );
});

test('quotes are plain text in a TSV file that does not quote', () => {
  expect(read('message\tagent\n"Free" trial?\tr')).toMatchObject({
    cases: [said('"Free" trial?', { agent: 'r' })],
  });
});

test('reads the further columns', () => {
  expect(read('name,start,message,first call,never calls\nT,r,Hi,None,"refund, pay"')).toEqual({
    ok: true,
    cases: [
      { ...said('Hi', { firstCall: null, neverCalls: ['refund', 'pay'] }), name: 'T', agent: 'r' },
    ],
  });
});

test('reads Swarm’s evals, and finds the agent that they are for', () => {
  const swarm = (name: string) =>
    JSON.stringify([
      { conversation: [{ role: 'system', content: 'Old.' }, user('A')], function: name },
      { conversation: [{ ...user('B'), tool_calls: null }], function: 'None' },
    ]);
  const cases = (name: string) => [said('A', { firstCall: name }), said('B', { firstCall: null })];
  expect(read(swarm('transfer_to_refund_desk'))).toEqual({
    ok: true,
    cases: cases('transfer_to_refund_desk'),
  });
  expect(read(swarm('refund'))).toEqual({
    ok: true,
    start: 'r',
    cases: cases('refund').map((each) => ({ ...each, agent: 'r' })),
  });
});

test.each([
  [
    'message,agent\n\n"a\nb",r\nHi,Refund Dsk',
    { code: 'unknownAgent', lookalike: 'Refund Desk', place: { unit: 'row', number: 4 } },
  ],
  ['message,agent\nHi,TWIN', { code: 'ambiguousAgent', ids: ['one', 'other'] }],
  ['message,agent\nHi,constructor', { code: 'unknownAgent' }],
  ['agent,message\nr,Hi, you', { code: 'extraCells', place: { number: 2 } }],
  ['message,agent\nHi,r\n"Ho,r\nHa,r', { code: 'openQuote', place: { number: 3 } }],
  ['message,agent\nHi,', { code: 'noExpectation' }],
  ['message,agent\n ,r', { code: 'noMessage' }],
  ['message,agent,Agent\nHi,r,zf', { code: 'repeatedColumn' }],
  ['what,who\nHi,r', { code: 'noHeader', found: ['what', 'who'] }],
  ['message,agent\n', { code: 'noCases' }],
  ['{"message":"a","agent":"r"}\n{"message":}', { problem: { code: 'syntax', line: 2 } }],
  [
    '{"message":"a","agent":"r"}\n{"message":"b","agent":"x"}',
    { code: 'unknownAgent', place: { unit: 'line', number: 2 } },
  ],
  [
    '[{"conversation":[{"role":"bot"}],"function":"None"}]',
    { problem: { code: 'notOneOf' }, place: { unit: 'item', number: 1 } },
  ],
  ['{"message":"a","expect":{"agnet":"r"}}', { code: 'unknownKey', name: 'agnet' }],
])('refuses %j', (text, fault) => {
  expect(read(text)).toMatchObject({ ok: false, faults: [fault] });
});

test('refuses too many cases', () => {
  expect(read(`message,agent${'\na,r'.repeat(MAX_CASES + 1)}`)).toMatchObject({
    faults: [{ code: 'tooManyCases' }],
  });
});

test('drops no expectation without a word', () => {
  const beside = { message: 'Hi', neverCalls: ['refund'], expected_agent: 'r' };
  expect(read(JSON.stringify({ ...beside, agent: 'zf', expect: { contains: 'x' } }))).toEqual({
    ok: true,
    cases: [{ ...said('Hi', { agent: 'r', neverCalls: ['refund'], contains: 'x' }), agent: 'zf' }],
  });
  for (const [name, value] of Object.entries({ neverCalls: [], agent: 'zf' })) {
    expect(read(JSON.stringify({ ...beside, expect: { [name]: value } }))).toMatchObject({
      faults: [{ code: 'besideExpect', name }],
    });
  }
  for (const text of [
    'message,agent,never_call\nHi,r,refund',
    '{"message":"Hi","agent":"r","never_call":"refund"}',
  ])
    expect(read(text)).toMatchObject({ unread: ['never_call'] });
});
