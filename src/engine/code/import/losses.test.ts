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
