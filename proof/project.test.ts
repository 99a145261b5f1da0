import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import type { Recorded, StreamedReply } from '../e2e/mock/script';
import { projectFiles } from '../src/engine/code/export/project/projectFiles';
import { designFrom } from '../src/engine/testing/designs';
import { SDKS } from './install';
import { startMock } from './mockServer';
import { CODE_TARGETS, runProgram, writeFiles } from './programs';

const asks = (content: string) => [{ role: 'user' as const, content }];
const lookup = { id: 'old', function: { name: 'look', arguments: '{}' } };

const design = designFrom({
  agents: [
    { id: 'desk', name: 'Front desk', instructions: 'Serve {{who|anyone}}.', tools: ['look'] },
    { id: 'pay', name: 'Pay', instructions: 'Pay.' },
  ],
  handoffs: [{ from: 'desk', to: 'pay', approve: true }],
  tools: [{ name: 'look', kind: 'ask' }],
  cases: [
    {
      name: 'ok: path',
      messages: asks('transfer_to_pay'),
      expect: { path: ['desk', 'pay'], firstCall: 'transfer_to_pay' },
    },
    {
      name: 'ok: denied',
      messages: asks('transfer_to_pay'),
      deny: ['transfer_to_pay'],
      expect: { agent: 'desk' },
    },
    {
      name: 'ok: stand-in',
      messages: asks('look'),
      toolResults: { look: 'Lost' },
      expect: { calls: ['look'], contains: 'Lost' },
    },
    {
      name: 'ok: variables',
      messages: asks('Hi'),
      variables: { who: 'Ada' },
      expect: { contains: 'Ada', firstCall: null },
    },
    {
      name: 'ok: history',
      agent: 'pay',
      messages: [
        ...asks('Hi'),
        { role: 'assistant', content: 'Looking.', tool_calls: [lookup] },
        { role: 'tool', tool_call_id: 'old', content: 'Shipped' },
      ],
      expect: { agent: 'pay', contains: 'Shipped' },
    },
    { name: 'bad: agent', messages: asks('Hi'), expect: { agent: 'pay' } },
    {
      name: 'bad: call',
      messages: asks('transfer_to_pay'),
      expect: { neverCalls: ['transfer_to_pay'] },
    },
    { name: 'bad: live tool', messages: asks('look'), expect: { calls: ['look'] } },
  ],
});

/** Calls the tool that the user names, and otherwise repeats its instructions and the last message. */
function obliging({ last, tools, system }: Recorded): StreamedReply {
  const said = last.content ?? '';
  return last.role === 'user' && tools.includes(said)
    ? { calls: [said] }
    : { text: `${system} ${said}` };
}

describe.for(CODE_TARGETS)('the project for %s', (target) => {
  const files = projectFiles(design, target);
  const isNode = target === 'agents-typescript';

  test('passes the cases that hold, and fails the others', async ({ expect, onTestFinished }) => {
    const server = await startMock();
    onTestFinished(server.close);
    server.mock.replyWith(obliging);
    const folder = writeFiles(`${target} project`, files);
    const args = isNode
      ? ['--test', '--test-reporter=tap', 'cases.test.ts']
      : ['-m', 'pytest', '-v'];
    const { stdout } = await runProgram(target, args, { folder, server });

    const named = (pattern: RegExp) => [...stdout.matchAll(pattern)].map(([, name]) => name);
    const passed = named(isNode ? /^ok \d+ - (.+)/gm : /\[(.+)\] PASSED/g);
    const failed = named(isNode ? /^not ok \d+ - (.+)/gm : /\[(.+)\] FAILED/g);
    const names = design.cases.map(({ name = '' }) => name);
    expect(passed, stdout).toEqual(names.filter((name) => name.startsWith('ok')));
    expect(failed).toEqual(names.filter((name) => name.startsWith('bad')));
    expect(server.mock.refusals).toEqual([]);
  });

  test('asks for the versions that are proved here', ({ expect }) => {
    const tools = [
      { name: 'a', kind: 'script' as const },
      { name: 'b', kind: 'http' as const, url: 'https://example.com' },
      { name: 'c', kind: 'mcp' as const, server: 'https://example.com' },
    ];
    const guardrails = [{ kind: 'model' as const }];
    const needy = projectFiles(designFrom({ agents: [{ id: 'a' }], tools, guardrails }), target);
    const list = isNode ? 'package.json' : 'requirements.txt';
    const pinsIn = (source = '') => source.match(/^\S+==.+|"[^"]+": "\d[^"]*"/gm) ?? [];
    expect(pinsIn(needy[list])).not.toEqual([]);
    expect(pinsIn(readFileSync(join(SDKS, list), 'utf8'))).toEqual(
      expect.arrayContaining([...pinsIn(needy[list])]),
    );
  });
});
