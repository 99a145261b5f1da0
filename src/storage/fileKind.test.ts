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
  `\ufeff${HISTORY}\r\n`,
  `\`\`\`json\n${HISTORY}\n\`\`\``,
  '// From production\n[{"role":"User","content":"Hi"},]',
])('the history %j is the same as a clean one', async (text) => {
  const contents = await contentsOf(text);
  expect(kindOf('a.json', contents)).toBe('messages');
  expect(readHistory(contents)).toEqual({ ok: true, value: [{ role: 'user', content: 'Hi' }] });
});
