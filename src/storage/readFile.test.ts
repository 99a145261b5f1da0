import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeDesign } from '../engine/design/writeDesign';
import type { Json } from '../engine/json';
import { MAX_FILE_BYTES, MAX_JSON_DEPTH } from '../engine/limits';
import type { Log } from '../engine/log/events';
import { writeLog } from '../engine/log/shareLog';
import { anyDesign, designFrom } from '../engine/testing/designs';
import { bundleOf, readDesigns } from './bundle';
import { fileStem, jsonFile } from './download';
import { readLink, writeFragment } from './link';
import { pack } from './packing';
import { readFile } from './readFile';

const designsIn = async (file: Blob) => readDesigns(await readFile(file));
const small = designFrom({ agents: [{ id: 'a' }] });
const just = (design: unknown) => ({
  ok: true,
  value: { arrivals: [{ design, logs: [] }], skipped: [] },
});

test('any design survives a file unchanged', async () => {
  await fc.assert(
    fc.asyncProperty(anyDesign, async (design) => {
      expect(await designsIn(jsonFile(writeDesign(design)))).toEqual(just(design));
    }),
    { numRuns: 50 },
  );
});

test('keys are written in one order, however the design came about', () => {
  const backwards = (fields: object) => Object.fromEntries(Object.entries(fields).reverse());
  const shuffled = { note: 1, ...backwards({ ...small, agents: small.agents.map(backwards) }) };
  expect(JSON.stringify(writeDesign(shuffled as never))).toMatch(
    /^{"baton":1,"name":"","entry":"a",.*"agents":\[{"id":"a","name":"a","description".*"note":1}$/,
  );
});

test('reads a file with a byte order mark, Windows line ends and comments', async () => {
  const text = '\ufeff// mine\r\n{ "baton": 1, "agents": [{ "id": "a" },] }\r\n';
  expect(await designsIn(new Blob([text]))).toEqual(just(small));
});

test('reads a design in a code fence, and counts its lines as they were pasted', async () => {
  const fenced = (json: string) => new Blob([`\n\`\`\`json\n${json}\n\`\`\`\n`]);
  expect(await designsIn(fenced(JSON.stringify(small)))).toEqual(just(small));
  expect(await designsIn(fenced('{ oops }'))).toMatchObject({ problems: [{ line: 3, column: 3 }] });
});

test('refuses text in another encoding, which would lose its letters', async () => {
  const latin = Buffer.from('{"baton":1,"agents":[{"id":"Café"}]}', 'latin1');
  expect(await designsIn(new Blob([latin]))).toEqual({ ok: false, fault: 'notText' });
});

test('refuses a design past the size limit, and takes a backup of that size', async () => {
  const padding = ' '.repeat(MAX_FILE_BYTES);
  expect(await designsIn(new Blob([JSON.stringify(small), padding]))).toMatchObject({
    problems: [{ code: 'fileTooLarge' }],
  });
  const large = { ...small, name: padding };
  const backup = jsonFile(bundleOf([{ design: large, conversations: [] }]));
  expect((await designsIn(backup)).ok).toBe(true);
});

test('a backup and a link take back whatever a conversation came to hold', async () => {
  const nested = (depth: number) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);
  const logWith = (value: Json): Log => ({
    designs: { h: small },
    events: [
      { type: 'design', at: 1, hash: 'h' },
      { type: 'variables', at: 1, changes: { value }, by: { kind: 'person' } },
    ],
  });
  const logs = [JSON.parse('{"__proto__":1}'), nested(MAX_JSON_DEPTH)].map(logWith);
  const conversations = [...logs, logWith(nested(1000))].map(writeLog);
  expect(await designsIn(jsonFile(bundleOf([{ design: small, conversations }])))).toEqual({
    ok: true,
    value: {
      arrivals: [{ design: small, logs }],
      skipped: [{ code: 'tooDeep', path: ['designs', 0, 'conversations', 2] }],
    },
  });
  for (const log of logs) {
    const { conversation } = await readLink((await writeFragment(small, log))!);
    expect(conversation).toEqual({ ok: true, value: log });
  }
  const tooDeep = { ...small, variables: { value: nested(MAX_JSON_DEPTH) } };
  expect(await writeFragment(tooDeep)).toBeUndefined();
});

test('a backup and a link’s conversation are refused for a repeated key', async () => {
  const gate = '{"from":"a","to":"b","requires":["v"],"requires":[]}';
  const design = `{"baton":1,"agents":[{"id":"a"},{"id":"b"}],"handoffs":[${gate}]}`;
  const backup = `{"batonBundle":1,"designs":[{"design":${design},"conversations":[]}]}`;
  expect(await designsIn(new Blob([backup]))).toMatchObject({
    problems: [{ code: 'repeatedKey', path: ['designs', 0, 'design', 'handoffs', 0] }],
  });
  const log = await pack(`{"log":1,"designs":{"h":${design}},"events":[]}`, 1000);
  const { conversation } = await readLink(`${await writeFragment(small)}&c=${log}`);
  expect(conversation).toMatchObject({ problems: [{ code: 'repeatedKey', key: 'requires' }] });
});

test('a backup’s __proto__ sets nothing, and its depth cannot exhaust the stack', async () => {
  const backup = (design: string) =>
    designsIn(new Blob([`{"batonBundle":1,"designs":[{"design":${design},"conversations":[]}]}`]));
  const read = await backup('{"baton":1,"agents":[{"id":"a"}],"__proto__":{"fallback":"a"}}');
  expect(read.ok && read.value.arrivals.map(({ design }) => design.fallback)).toEqual([undefined]);
  expect(await backup('['.repeat(1e6))).toMatchObject({ problems: [{ code: 'tooDeep' }] });
});

test('a backup gives up only its damaged parts, and names them', async () => {
  const backup = bundleOf([
    { design: { baton: 7 }, conversations: [] },
    { design: small, conversations: [{ log: 1, designs: {} }] },
  ]);
  expect(await designsIn(jsonFile(backup))).toMatchObject({
    value: {
      arrivals: [{ design: small, logs: [] }],
      skipped: [
        { code: 'tooNew', path: ['designs', 0, 'design'] },
        { code: 'missing', path: ['designs', 1, 'conversations', 0, 'events'] },
      ],
    },
  });
  expect(await designsIn(jsonFile({ batonBundle: 2 }))).toMatchObject({
    problems: [{ code: 'tooNew', version: 2 }],
  });
});

test('a file is named after its design, in any script, and never with a path', () => {
  expect(['Support desk', '../a/b:c', '客服 台', '?'].map(fileStem)).toEqual([
    'support-desk',
    'a-b-c',
    '客服-台',
    'design',
  ]);
});
