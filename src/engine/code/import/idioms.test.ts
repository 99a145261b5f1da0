import { describe, expect, test } from 'vitest';
import { read } from '../../testing/snippets';
import { importCode } from './importCode';

const B = "const b = new Agent({ name: 'B' });";
const make = 'const make = async (name: string) => new Agent({ name });';

describe('handoffs are found', () => {
  test.each([
    [
      'in a counted loop',
      "const [names, all] = [['B', 'C'], []];",
      'for (let i = 0; i < names.length; i++) all.push(new Agent({ name: names[i] }));',
      "new Agent({ name: 'A', handoffs: all });",
    ],
    [
      'behind promises',
      make,
      "const a = new Agent({ name: 'A', handoffs: await Promise.all([make('B')]) });",
      "make('C').then((c) => a.handoffs.push(c));",
    ],
    [
      'in what a trace gives back',
      "const handoffs = await withTrace('setup', async () => ['B', 'C'].map((name) => new Agent({ name })));",
      "new Agent({ name: 'A', handoffs });",
    ],
    [
      'through a constructor’s properties and a getter',
      'class Desk {',
      '  constructor(private readonly names: string[]) {}',
      '  get staff() { return this.names.map((name) => new Agent({ name })); }',
      '}',
      "new Agent({ name: 'A', handoffs: new Desk(['B', 'C']).staff });",
    ],
  ])('%s', async (_, ...lines) => {
    expect((await read('ts', ...lines)).edges).toEqual(['a>b', 'a>c']);
  });

  test('in a range with a step, and behind asyncio.gather', async () => {
    const { edges } = await read(
      'agents',
      'import asyncio',
      'async def make(n): return Agent(name=f"N{n}")',
      'async def main():',
      '  Agent(name="A", handoffs=await asyncio.gather(*[make(n) for n in range(4, 0, -2)]))',
    );
    expect(edges).toEqual(['a>n4', 'a>n2']);
  });
});

test('a simple pattern is replaced, and one that could backtrack is not run', async () => {
  const python = await read(
    'agents',
    'import re',
    String.raw`Agent(name=re.sub(r"\W+", "_", "Front - desk"), instructions=re.sub("(a+)+b", "", "aaa"))`,
  );
  expect(python.design.agents[0]?.name).toBe('Front_desk');
  expect(python.losses).toEqual(['text:3']);
  const { instructions } = await read(
    'ts',
    String.raw`new Agent({ name: 'A', instructions: 'a b c'.replace(/\s/, '-').replace(/[bc]/g, 'x') });`,
  );
  expect(instructions).toBe('a-x x');
});

test('a chat loop resumes when its run is inside a trace', async () => {
  const { design } = await read(
    'ts',
    B,
    "let agent = new Agent({ name: 'A', handoffs: [b] });",
    'while (true) {',
    '  let result;',
    "  await withTrace('turn', async () => { result = await run(agent, ask()); });",
    "  if (!result) throw new Error('No result');",
    '  agent = result.lastAgent ?? agent;',
    '}',
  );
  expect(design).toMatchObject({ entry: 'a', resume: 'last' });
});

test.each([
  ['', 'last'],
  ['app.invoke({"messages": []})', 'entry'],
])('a swarm without a checkpointer, and then %j, resumes at %s', async (call, resume) => {
  const text = [
    'from langchain.agents import create_agent',
    'from langgraph_swarm import create_swarm',
    'app = create_swarm([create_agent("m", name="a")], default_active_agent="a").compile()',
    call,
  ].join('\n');
  expect(await importCode([{ path: 'graph.py', text }])).toMatchObject({ design: { resume } });
});

test('a wrapped context gives the variables, and a wrapped model its name', async () => {
  const { design } = await read(
    'ts',
    "const a = new Agent({ name: 'A', model: aisdk(openai('small')) });",
    "await run(a, 'Hi', { context: new RunContext({ plan: 'gold' }) });",
  );
  expect([design.variables, design.agents[0]?.model]).toEqual([{ plan: 'gold' }, 'small']);
});

test('writes to a nested context are kept, with their conditions and unknown keys reported', async () => {
  const { design, report } = await read(
    'agents',
    '@function_tool',
    'def pick(ctx: RunContextWrapper, seat: str):',
    '  ctx.context.state.seat = "1A"',
    '  if seat == "window":',
    '    ctx.context.state.paid = True',
    '  ctx.context.cache[f"seat {seat}"] = 1',
    '  return {f"seat {seat}": "yours"}',
    'Agent(name="A", tools=[pick], instructions=lambda ctx, _: f"{ctx.context.state.seat}")',
  );
  expect(design.agents[0]?.instructions).toBe('{{state.seat}}');
  expect(design.tools[0]).toMatchObject({ result: { 'seat <seat>': 'yours' } });
  expect(design.tools[0]?.set).toEqual({ 'state.seat': '1A', 'state.paid': true });
  expect(report.losses.map(({ code, detail }) => `${code} ${detail}`)).toEqual([
    'option cache.seat <seat>',
    'standIn ',
    'conditional seat == "window"',
  ]);
});

test('a stand-in shows the data that a tool chooses from', async () => {
  const { design } = await read(
    'ts',
    "const pies = [{ kind: 'apple' }, { kind: 'plum' }];",
    'const execute = ({ kind }) => ({ found: kind ? pies.filter((pie) => pie.kind === kind) : pies });',
    "new Agent({ name: 'A', tools: [tool({ name: 'find', execute })] });",
  );
  expect(design.tools[0]).toMatchObject({
    result: { found: [{ kind: 'apple' }, { kind: 'plum' }] },
  });
});

test('an option that is not read is reported, whatever its name', async () => {
  const { report } = await read('swarm', 'Agent(name="A", description="Sells.")');
  expect(report.losses).toMatchObject([{ code: 'option', detail: 'description' }]);
});

test.each([
  ['Base.pick({ size: true })', ['size'], ['size']],
  [
    'z.object({ ...Base.pick({ size: true }).shape, ...Base.omit({ size: true }).shape })',
    ['size', 'note'],
    ['size'],
  ],
  ['Base.omit({ size: true })', ['note'], []],
  [
    'z.object({ ...Base.shape, copy: Base.shape.size })',
    ['size', 'note', 'copy'],
    ['size', 'copy'],
  ],
  ['Base.merge(z.object({ note: z.string() }))', ['size', 'note'], ['size', 'note']],
])('zod: %s', async (schema, names, required) => {
  const { design, losses } = await read(
    'ts',
    'const Base = z.object({ size: z.number().gte(1).lt(9), note: z.string().regex(/^a/).optional() });',
    `new Agent({ name: 'A', outputType: ${schema} });`,
  );
  const size = { type: 'number', minimum: 1, exclusiveMaximum: 9 };
  const note = { type: 'string', ...(!required.includes('note') && { pattern: '^a' }) };
  const properties = Object.fromEntries(names.map((name) => [name, name === 'note' ? note : size]));
  expect(design.agents[0]?.output).toEqual({ type: 'object', properties, required });
  expect(losses).toEqual([]);
});

test.each([
  ['not True or True', 'True'],
  ['not False and False', 'False'],
  ['False and not True or True', 'True'],
  ['not 1 == 2 and not not False', 'False'],
  ['not (True or True)', 'False'],
])('in Python, %s is %s', async (code, text) => {
  const { instructions } = await read('agents', `Agent(name="A", instructions=str(${code}))`);
  expect(instructions).toBe(text);
});

test('Python that is indented as a whole is read', async () => {
  const text = '    b = Agent(name="B")\n    if b:\n        a = Agent(name="A", handoffs=[b])\n';
  expect(await importCode([{ path: 'a.py', text }])).toMatchObject({ design: { entry: 'a' } });
});
