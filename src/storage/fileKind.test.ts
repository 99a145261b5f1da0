import { expect, it } from 'vitest';
import { readCases } from '../engine/evals/import/readCases';
import { said } from '../engine/testing/benchRun';
import { designFrom } from '../engine/testing/designs';
import { isSource, kindOf } from './fileKind';
import { readFile } from './readFile';
import { readHistory } from './readHistory';

const contentsOf = (text: string) => readFile(new Blob([text]));
const HISTORY = '[{"role":"user","content":"Hi"}]';

it.each([
  ['a.json', '{"baton":1,"agents":[]}', 'design'],
  ['a.json', '{"agents":', 'design'],
  ['a.json', HISTORY, 'messages'],
  ['a.json', `{"model":"m","messages":${HISTORY}}`, 'messages'],
  ['a.json', `{"model":"m","input":${HISTORY}}`, 'messages'],
  ['a.json', '[{"type":"reasoning"},{"role":"user"}]', 'messages'],
  ['a.json', '[{"type":"easy","message":"a","agent":"b"}]', 'cases'],
  ['a.json', '[{"conversation":[],"function":"None"}]', 'cases'],
  ['a.json', '{"message":"a","agent":"b"}\n{"message":"c","agent":"d"}', 'cases'],
  ['A.CSV', 'message,agent', 'cases'],
  ['a.json', '[{"message":"a"} {', 'cases'],
  ['a.json', '[{"message":"a","variables":{"baton":1}}]', 'cases'],
  ['Pasted', 'from agents import Agent', 'source'],
])('%s with %s is read as %s', async (name, text, kind) => {
  expect(kindOf(name, await contentsOf(text))).toBe(kind);
});

it('takes a project’s other files for source, but not its designs', async () => {
  const names = ['main.py', 'app/cases.csv', 'app/desk.baton.json', 'cases.csv'];
  expect(names.map((name) => isSource(new File([], name)))).toEqual([true, true, false, false]);
  expect(kindOf('package.json', await contentsOf('{"name":"a"}'), true)).toBe('source');
  expect(kindOf('desk.json', await contentsOf('{"baton":1}'), true)).toBe('design');
});

it.each(['\ufeffmessage,agent\r\nHi,a\r\n', '```csv\r\nmessage,agent\r\nHi,a\r\n```\r\n'])(
  'the table %j is the same as a clean one',
  async (text) => {
    const contents = await contentsOf(text);
    const read = contents.ok && readCases(designFrom({ agents: [{ id: 'a' }] }), contents.value);
    expect(read).toEqual({ ok: true, cases: [said('Hi', { agent: 'a' })] });
  },
);

it.each([
  '```csv\r\nmessage,agent\r\nHi,a\r\n```\r\n\r\n```csv\r\nmessage,agent\r\n"Run\n```\nls\n```\nnow",a\r\n```',
  '```\n{"message":"Hi","agent":"a"}\n```\n```\n{"message":"Run\\n```\\nls\\n```\\nnow","agent":"a"}\n```\n',
])('the blocks of %j are one list, and a fence in a message stays', async (text) => {
  const contents = await contentsOf(text);
  const read = contents.ok && readCases(designFrom({ agents: [{ id: 'a' }] }), contents.value);
  const cases = ['Hi', 'Run\n```\nls\n```\nnow'].map((ask) => said(ask, { agent: 'a' }));
  expect(read).toEqual({ ok: true, cases });
});

it.each([
  `\ufeff${HISTORY}\r\n`,
  `\`\`\`json\n${HISTORY}\n\`\`\``,
  '// From production\n[{"role":"User","content":"Hi"},]',
])('the history %j is the same as a clean one', async (text) => {
  const contents = await contentsOf(text);
  expect(kindOf('a.json', contents)).toBe('messages');
  const messages = [{ role: 'user', content: 'Hi' }];
  expect(readHistory(contents)).toEqual({ ok: true, value: { messages, leftOut: [] } });
});
