import { expect, it } from 'vitest';
import { kindOf } from './fileKind';
import { readHistory } from './readHistory';

const HISTORY = '[{"role":"user","content":"Hi"}]';

it.each([
  ['a.json', '{"baton":1,"agents":[]}', 'design'],
  ['a.json', '{"agents":', 'design'],
  ['a.json', HISTORY, 'messages'],
  ['a.json', `{"model":"m","messages":${HISTORY}}`, 'messages'],
  ['a.json', '[{"conversation":[],"function":"None"}]', 'cases'],
  ['a.json', '{"message":"a","agent":"b"}\n{"message":"c","agent":"d"}', 'cases'],
  ['A.CSV', 'message,agent', 'cases'],
  ['main.py', '', 'source'],
])('%s with %s is read as %s', async (name, text, kind) => {
  expect(await kindOf(new File([text], name))).toBe(kind);
});

it.each([
  `\ufeff${HISTORY}\r\n`,
  `\`\`\`json\n${HISTORY}\n\`\`\``,
  '// From production\n[{"role":"User","content":"Hi"},]',
])('the history %j is the same as a clean one', async (text) => {
  const file = new File([text], 'a.json');
  expect(await kindOf(file)).toBe('messages');
  expect(await readHistory(file)).toEqual({ ok: true, value: [{ role: 'user', content: 'Hi' }] });
});
