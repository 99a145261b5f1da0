import { expect, test } from 'vitest';
import { read } from '../../testing/snippets';

test('nothing is dropped silently', async () => {
  const { edges, losses, design } = await read(
    'agents',
    'a = Agent(name="A", tools=[elsewhere], handoffs=[nobody, pick()], mcp_servers=[server])',
    'b = Agent(name="B", tools=[a.as_tool("ask_a", "")])',
    'if flag():',
    '  a.handoffs.append(b)',
    'if False:',
    '  Agent(name="C")',
    'a.tools.append(b.as_tool("ask_b", ""))',
    'Runner.run_sync(a, "")',
  );
  expect(edges).toEqual(['a>nobody', 'a>b']);
  expect(design.agents[0]?.tools).toEqual(['elsewhere', 'ask_b']);
  expect(losses.toSorted()).toEqual([
    'agent:2',
    'conditional:4',
    'handoff:2',
    'notBuilt:7',
    'option:2',
    'tool:2',
    'toolCycle:3',
  ]);
});

test('an agent from a missing file gets one placeholder, whoever hands off to it', async () => {
  const { design, edges, losses } = await read(
    'swarm',
    'from elsewhere import billing_agent, sales, DONE',
    'def to_billing(): return billing_agent',
    'def transfer_to_sales(): return sales',
    'def transfer_funds(): return DONE',
    'a = Agent(name="A", functions=[to_billing, transfer_to_sales, transfer_funds])',
    'b = Agent(name="B", functions=[lambda: a, lambda: billing_agent])',
    'Swarm().run(b, [])',
  );
  expect(edges).toEqual(['a>billing_agent', 'a>sales', 'b>a', 'b>billing_agent']);
  expect(design.agents[2]?.instructions).toBe('[unresolved: billing_agent]');
  expect(design.agents[0]?.tools).toEqual(['transfer_funds']);
  expect(losses).toEqual(['agent:3', 'agent:4', 'standIn:5']);
});

test('what a runner imposes on every agent is reported', async () => {
  const { report } = await read(
    'ts',
    "import { Runner } from '@openai/agents';",
    "const runner = new Runner({ model: 'm', handoffInputFilter: (data) => data });",
    "await runner.run(new Agent({ name: 'A' }), 'Hi');",
  );
  expect(report.losses.map(({ detail }) => detail)).toEqual(['model', 'handoffInputFilter']);
});

test('a helper from a missing file that gets several agents is reported', async () => {
  const { losses } = await read(
    'agents',
    'from wiring import connect',
    'a = Agent(name="A")',
    'b = Agent(name="B")',
    'connect(a, b)',
    'print(a, b)',
    'Runner.run_sync(a, "")',
  );
  expect(losses).toEqual(['unfollowed:5']);
});

test.each([
  ['["state"]["seat"] = "1A"', '["state"]', '{"state": {"seat": ""}}', ['state.seat']],
  ['["state"] = {"seat": "1A"}', '["state"]["seat"]', '{}', ['state']],
  ['["state"] = {"seat": "1A"}', '["state"]["seat"]', '{"state": {"seat": ""}}', []],
  ['["state"]["seat"] = "1A"', '["state"]["seat"]', '{"state": {"seat": ""}}', []],
])('a write %s is reported if a read of %s from %s misses it', async (write, path, start, lost) => {
  const { report } = await read(
    'agents',
    '@function_tool',
    'def pick(ctx: RunContextWrapper):',
    `  ctx.context${write}`,
    '  return "ok"',
    `a = Agent(name="A", tools=[pick], instructions=lambda ctx, _: f'{ctx.context${path}}')`,
    `Runner.run_sync(a, "", context=${start})`,
  );
  expect(report.losses).toMatchObject(lost.map((detail) => ({ code: 'nested', detail })));
});

test('a very long loop costs neither the import nor a tool’s result', async () => {
  const loop = 'let sum = 0; for (let i = 0; i < 1000000; i++) sum += i;';
  const { design, losses } = await read(
    'ts',
    loop,
    `const add = tool({ name: 'add', execute: () => { ${loop} return 'done'; } });`,
    "new Agent({ name: 'A', tools: [add] });",
  );
  expect([design.tools, losses]).toMatchObject([[{ result: 'done' }], []]);
  const many = await read('agents', 'for i in range(10**6):', '  Agent(name=f"A{i}")');
  expect(many.losses).toContain('text:3');
});

test.each([
  [String.raw`rf"C:\docs\{name}"`, String.raw`C:\docs\Ada`],
  [String.raw`f"\{name}"`, String.raw`\Ada`],
  [String.raw`f"\\{name}"`, String.raw`\Ada`],
  [String.raw`rf"\{{{name}\}}"`, String.raw`\{Ada\}`],
  [String.raw`"\{name}"`, String.raw`\{name}`],
])('a backslash before a brace stays in %s', async (code, text) => {
  const found = await read('agents', 'name = "Ada"', `Agent(name="A", instructions=${code})`);
  expect([found.instructions, found.losses]).toEqual([text, []]);
});
