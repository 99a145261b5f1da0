import { execFile } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { test } from 'vitest';
import { exportCode } from '../src/engine/code/export/exportCode';
import type { Design } from '../src/engine/design/schema';
import { isLive } from '../src/engine/evals/standIns';
import { anyDesign, designFrom } from '../src/engine/testing/designs';
import { startMock } from './mockServer';
import { CODE_TARGETS, runProgram, writeFiles } from './programs';
import { scenarios } from './scenarios/all';

const seed = Number(process.env.BATON_SEED ?? 1);
const random = fc.sample(anyDesign, { seed, numRuns: 40 }).map(runnable);

/** Without tools that reach a person or an address, and without half characters, which Python cannot send. */
function runnable(design: Design): Design {
  const tools = design.tools.map((tool) => (isLive(tool) ? { ...tool, kind: 'fixed' } : tool));
  return JSON.parse(JSON.stringify({ ...design, tools }).replaceAll('\\ud83d', 'half')) as Design;
}

/** Each loads every design's file, and has it answer one message. */
const DRIVERS = {
  python: `
import asyncio, glob, importlib, inspect
async def drive():
    for file in sorted(glob.glob("design*.py")):
        program = importlib.import_module(file.removesuffix(".py"))
        try:
            if inspect.isawaitable(turn := program.respond(program.Chat(), "Hello")):
                await turn
        except getattr(program, "Blocked", ()):
            pass
        print("\\nran", file)
asyncio.run(drive())
`,
  typescript: `
import { readdirSync } from 'node:fs';
for (const file of readdirSync('.').filter((name) => name.startsWith('design'))) {
  const { respond, Chat, Blocked } = await import('./' + file);
  await respond(Object.assign(new Chat(), { approve: async () => false }), 'Hello').catch((error) => {
    if (!(Blocked && error instanceof Blocked)) throw error;
  });
  console.log('\\nran', file);
}
process.exit();
`,
};

function filesOf(designs: Design[], target: (typeof CODE_TARGETS)[number]): Record<string, string> {
  const files = designs.map((design, index) => {
    const { code, fileName } = exportCode(design, target);
    return [fileName.replace('main', `design${index}`), code];
  });
  return Object.fromEntries(files);
}

test.for(CODE_TARGETS)(
  'random designs answer on %s',
  async (target, { expect, onTestFinished }) => {
    const server = await startMock();
    onTestFinished(server.close);
    // Each agent tries its last tool once, which is a handoff if it has any.
    server.mock.replyWith(({ tools, last }) =>
      last.role === 'user' && tools.length > 0 ? { calls: tools.slice(-1) } : '{"allow":1}',
    );
    const [name, driver] =
      target === 'agents-typescript'
        ? ['drive.ts', DRIVERS.typescript]
        : ['drive.py', DRIVERS.python];
    const folder = writeFiles(`${target} random`, {
      ...filesOf(random, target),
      [name]: driver,
    });
    const { failed, stdout, stderr } = await runProgram(target, [name], { folder, server });

    expect(failed && stderr.slice(-1500)).toBe(false);
    expect(stdout.match(/^ran design/gm)).toHaveLength(random.length);
    expect(server.mock.refusals).toEqual([]);
  },
);

/** A design may name any effort, and the SDK's types rightly refuse a made-up one. */
function withRealEffort(design: Design): Design {
  const agents = design.agents.map((agent) => ({
    ...agent,
    settings: { ...agent.settings, reasoning: 'low' },
  }));
  return { ...design, agents };
}

const GROUP_WITH_AGENT_TOOL = designFrom({
  agents: [{ id: 'a', tools: ['ask_b'] }, { id: 'b' }],
  tools: [{ name: 'ask_b', kind: 'agent', agent: 'b', set: { asked: true } }],
  groups: [{ id: 'g', members: ['a'] }],
});

test('the TypeScript passes a strict type check', async ({ expect }) => {
  const unused = 'https://example.com';
  const written = Object.values(scenarios({ http: unused, mcp: unused })).map(
    ({ design }) => design,
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    types: ['node'],
  };
  const folder = writeFiles('types', {
    ...filesOf(
      [...written, ...random.map(withRealEffort), GROUP_WITH_AGENT_TOOL],
      'agents-typescript',
    ),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  const tsc = join(import.meta.dirname, '..', 'node_modules', '.bin', 'tsc');
  const complaints = await new Promise((resolve) =>
    execFile(tsc, ['-p', folder], (error, stdout) => resolve(error ? stdout || error : '')),
  );
  expect(complaints).toBe('');
});
