import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import type { Reply, Script } from '../e2e/mock/script';
import { projectFiles } from '../src/engine/code/export/project/projectFiles';
import { runCase } from '../src/engine/evals/runCase';
import { designFrom } from '../src/engine/testing/designs';
import { quietWorld } from '../src/engine/testing/quietWorld';
import { modelAt } from './batonRun';
import { SDKS } from './install';
import { startMock } from './mockServer';
import { CODE_TARGETS, runProgram, writeFiles } from './programs';
import { benches, EXCEPTIONS, type Bench } from './scenarios/cases';

/** Cases run one after another, so a request that names none belongs to the last one named. */
function scriptOf({ replies }: Bench): Script {
  let current: string | undefined;
  let left: Reply[] = [];
  return ({ messages }) => {
    const opening = messages[0]?.content ?? '';
    if (opening !== current && replies.has(opening)) {
      current = opening;
      left = [...(replies.get(opening) ?? [])];
    }
    return left.shift() ?? 'Done.';
  };
}

/** Whether each case passes, by its name. */
async function verdictsInBaton(bench: Bench): Promise<Record<string, boolean>> {
  const { mock, close } = await startMock();
  mock.replyWith(scriptOf(bench));
  const world = quietWorld({ modelFor: () => modelAt(mock) });
  const options = { liveTools: false, signal: new AbortController().signal };
  const verdicts: Record<string, boolean> = {};
  for (const testCase of bench.design.cases) {
    const result = await runCase(bench.design, testCase, world, options);
    verdicts[testCase.name ?? ''] = result?.attempt.verdict === 'passed';
  }
  await close();
  return verdicts;
}

describe.for(Object.entries(benches))('the cases of %s', async ([title, bench]) => {
  const inBaton = await verdictsInBaton(bench);

  test('get in Baton the verdicts that they are named for', ({ expect }) => {
    const names = bench.design.cases.map(({ name = '' }) => name);
    expect(Object.entries(inBaton)).toEqual(names.map((name) => [name, name.startsWith('ok')]));
  });

  test.for(CODE_TARGETS)('get the same on %s', async (target, { expect, onTestFinished }) => {
    const server = await startMock();
    onTestFinished(server.close);
    server.mock.replyWith(scriptOf(bench));
    const folder = writeFiles(`${target} project ${title}`, projectFiles(bench.design, target));
    const [args, line] =
      target === 'agents-typescript'
        ? [
            ['--test', '--test-reporter=tap', 'cases.test.ts'],
            /^(?<verdict>ok|not ok) \d+ - (?<name>.+)/gm,
          ]
        : [['-m', 'pytest', '-v', '--tb=line'], /\[(?<name>.+)\] (?<verdict>PASSED|FAILED)/g];
    const { stdout } = await runProgram(target, args, { folder, server });

    const verdicts = [...stdout.matchAll(line)].map(({ groups = {} }) => [
      groups.name,
      groups.verdict === 'ok' || groups.verdict === 'PASSED',
    ]);
    const expected = Object.entries(inBaton).map(([name, passes]) => [
      name,
      EXCEPTIONS[name]?.includes(target) ? !passes : passes,
    ]);
    expect(Object.fromEntries(verdicts), stdout).toEqual(Object.fromEntries(expected));
    // A case must not fail because the test itself is broken.
    expect(stdout).not.toMatch(/\b(?:Attribute|Index|Key|Name|Reference|Type|Value)Error\b/);
    expect(server.mock.refusals).toEqual([]);
  });
});

describe.for(CODE_TARGETS)('the project for %s', (target) => {
  const isNode = target === 'agents-typescript';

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
