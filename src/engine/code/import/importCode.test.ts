import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_AGENTS } from '../../limits';
import { attempt, read } from '../../testing/snippets';
import { sourceProject } from '../../testing/sourceProjects';
import { importCode } from './importCode';

describe('refusals', () => {
  test.each([
    ['agents', 'a = Agent(name="A" instructions="x")', 2],
    ['agents', 'a = Agent(name="A")\nb = Agent(name="B",\n', 3],
    ['agents', 'a = Agent(name="A)\nb = 1', 2],
    ['agents', 'def f(:\n  pass\na = Agent(name="A")', 2],
    ['agents', 'a = Agent(name="A")\n  b = Agent(name="B")', 3],
    ['agents', 'def f():\n    x = 1\n      a = Agent(name="A")', 4],
    ['agents', 'def f():\n    if x:\n        y = 1\n      a = Agent(name="A")', 5],
    ['agents', 'def f():\n    x = 1\n\ta = Agent(name="A")', 4],
    ['agents', '@function_tool\n  def f():\n    pass', 3],
    ['agents', 'try:\n  a = Agent(name="A")\nb = 1', 2],
    ['agents', 'a = Agent(name="A",\n  tools[look])', 3],
    ['agents', 'a = Agent(name=f"{x} y}")', 2],
    ['agents', 'a = Agent(name="A")\nb = "', 3],
    ['ts', "const a = new Agent({ name: 'A' ;", 2],
    ['ts', "const a = new Agent({ name: 'A });\nconst b = 1;", 2],
  ] as const)('a syntax error in %s: %j', async (sdk, code, line) => {
    expect(await attempt(sdk, code)).toMatchObject({ refusal: { code: 'syntax', line } });
  });

  test.each(['', 'print(1)', 'from crewai import Agent\na = Agent(role="x")', '# Agent(name="A")'])(
    'no agents in %j',
    async (text) => {
      expect(await importCode([{ path: 'a.py', text }])).toMatchObject({
        refusal: { code: 'noAgents' },
      });
    },
  );

  test.each([
    'x = "ab" * 10_000_000_000',
    'x = [0]\nfor i in range(99):\n  x = x + x',
    'x = "ab"\nfor i in range(99):\n  x += x',
    'for i in range(4999):\n  for j in range(4999):\n    pass',
    `x = ${'1 + '.repeat(20_000)}1`,
  ])('code that would never finish (%#)', async (code) => {
    expect(await attempt('agents', code)).toMatchObject({ ok: false });
  });

  test('too many agents', async () => {
    const code = `all = [Agent(name=f"A{i}") for i in range(${MAX_AGENTS})] + [Agent(name="B")]`;
    expect(await attempt('agents', code)).toMatchObject({
      refusal: { problems: [{ code: 'tooMany' }] },
    });
  });

  test('a file that is cut or has a piece missing never throws', async () => {
    const files = (['bakery', 'clinic', 'travel', 'voice'] as const).flatMap(sourceProject);
    const property = fc.asyncProperty(
      fc.constantFrom(...files),
      fc.nat(),
      fc.nat(40),
      async ({ path, text }, seed, length) => {
        const from = seed % text.length;
        const result = await importCode([
          { path, text: text.slice(0, from) + text.slice(from + length) },
        ]);
        expect(result.ok || result.refusal.code).toBeOneOf([true, 'syntax', 'noAgents']);
      },
    );
    await fc.assert(property, { numRuns: 200 });
  });
});

describe('valid code that the grammars reject', () => {
  test.each([
    'def f():\n  yield\n  x = yield',
    'x = 1. + 2',
    'f(x := 1, y)',
    'x = 1; y = \\\n    2\nif x: y = 1\nelse:\n      # Deeper.\n  f(a=1, *b, c=f"}}{x}", **d)',
    'match x:\n  case A():\n    pass\n  case []:\n    pass',
    'with f() as (a, b):\n  pass',
    'def f():\n  with (g() as a,\n     h()):\n    x = 1\n    y = 2',
  ])('%j', async (code) => {
    expect((await read('agents', code, 'a = Agent(name="A")')).design.agents).toHaveLength(1);
  });

  test.each([
    "import data from './d.json' with { type: 'json' };",
    'let later!: string;',
    "function use(work: (m: typeof import('./m')) => void) {}",
    'const first = async <T extends object>(all: T[]) => all[0];',
    'const ok = (x: unknown): x is string => true;',
    'type Pair = [a: string, b?: number];',
  ])('%j', async (code) => {
    expect((await read('ts', code, "new Agent({ name: 'A' });")).design.agents).toHaveLength(1);
  });
});

describe('instructions', () => {
  test.each([
    [
      String.raw`"a\tb\x41\u4e2d\d" r'\n' "\
c"`,
      'a\tbA中\\d\\nc',
    ],
    ['f"{{x}} {1 + 1} {None}"', '{x} 2 None'],
    ['"{a} {0}".format("x", a="y")', 'y x'],
    ['"-" * 3 + " x ".strip().upper()', '---X'],
    ['lambda c, a: f"{a.name} {c.context.user.name}"', 'A {{user.name}}'],
    ['"".join(["a", "b", "c"][1:])', 'bc'],
    ['lambda c, a: "Hi " + (c.context.n if c.context.n is not None else "you")', 'Hi {{n|you}}'],
    ['lambda c, a: "Hi {n}".format(**c.context)', 'Hi {{n}}'],
  ])('%s', async (code, expected) => {
    const { instructions, losses } = await read('agents', `Agent(name="A", instructions=${code})`);
    expect([instructions, losses]).toEqual([expected, []]);
  });

  test('a condition keeps its last alternative, and is reported', async () => {
    const { instructions, losses } = await read(
      'agents',
      'def text(c, a):',
      '  base = "Help."',
      '  if c.context.vip:',
      '    base += " Bow."',
      '  return base',
      'Agent(name="A", instructions=text)',
    );
    expect([instructions, losses]).toEqual(['Help.', ['branch:4']]);
  });

  test('a formatted variable is still a variable, and is reported', async () => {
    const code =
      'lambda c, a: f"{c.context.n.title()} {c.context.sum:.2f} " + ", ".join(c.context.all)';
    const { instructions, losses } = await read('agents', `Agent(name="A", instructions=${code})`);
    expect(instructions).toBe('{{n}} {{sum}} {{all}}');
    expect(new Set(losses)).toEqual(new Set(['formatted:2']));
  });

  test('what is not known is marked', async () => {
    const { instructions, losses } = await read(
      'agents',
      'from missing import PROMPT',
      'Agent(name="A", instructions=PROMPT)',
    );
    expect([instructions, losses]).toEqual(['[unresolved: PROMPT]', ['text:3']]);
  });

  test('double braces that Baton would fill are reported', async () => {
    expect((await read('agents', 'Agent(name="A", instructions="{{a|b}}")')).losses).toEqual([
      'braces:2',
    ]);
  });
});

describe('ways to build agents', () => {
  test('a factory that nothing calls, a class and a subclass', async () => {
    const { edges, design } = await read(
      'agents',
      'class Expert(Agent):',
      '  def __init__(self, topic):',
      '    super().__init__(name=topic.title(), instructions=f"Know {topic}.")',
      'class Desk:',
      '  def __init__(self):',
      '    self.experts = {t: Expert(t) for t in ["tax", "law"]}',
      '    self.front = self.build()',
      '  def build(self):',
      '    return Agent(name="Front", handoffs=list(self.experts.values()))',
      '  async def ask(self, text):',
      '    return await Runner.run(self.front, text)',
    );
    expect(edges).toEqual(['front>tax', 'front>law']);
    expect(design).toMatchObject({ entry: 'front', resume: 'entry', maxTurns: 10 });
  });

  test('a loop, a switch and a class in TypeScript', async () => {
    const { edges, design } = await read(
      'ts',
      'class Team {',
      '  private all: Agent[] = [];',
      "  constructor() { for (const name of ['a', 'b']) this.all.push(make(name)); }",
      '  wire() { this.all.forEach((x) => { x.handoffs = this.all.filter((y) => y !== x); }); }',
      '}',
      "function text(name) { switch (name) { case 'a': return 'First'; default: return 'Other'; } }",
      'function make(name: string) { return Agent.create({ name, instructions: text(name) }); }',
      'new Team().wire();',
    );
    expect(edges).toEqual(['a>b', 'b>a']);
    expect(design.agents.map((agent) => agent.instructions)).toEqual(['First', 'Other']);
  });

  test('a snippet without imports or a file name', async () => {
    const text =
      'def go():\n    return b\na = Agent(name="A", functions=[go])\nb = Agent(name="B")';
    expect(await importCode([{ path: 'pasted', text }])).toMatchObject({
      design: { handoffs: [{ from: 'a', to: 'b', toolName: 'go' }] },
      report: { sdks: ['swarm'] },
    });
  });

  test('names that clash or are missing', async () => {
    const { design, losses } = await read(
      'agents',
      'a = Agent(name="constructor")',
      'b = Agent(name="constructor")',
      'c = Agent(name=input(), handoffs=[b, a])',
    );
    expect(design.agents.map(({ name }) => name)).toEqual(['constructor', 'constructor 2', 'c']);
    expect(losses).toEqual(['renamed:3', 'name:4', 'entry:4']);
  });

  test('handoffs that are assigned to a slice', async () => {
    const { edges } = await read(
      'agents',
      'a, b = Agent(name="A"), Agent(name="B")',
      'c = Agent(name="C", handoffs=[a])',
      'c.handoffs[:] = [b]',
      'a.handoffs[:0] = [c]',
    );
    expect(edges).toEqual(['a>c', 'c>b']);
  });

  test('a Swarm function that chooses among agents', async () => {
    const { edges, losses } = await read(
      'swarm',
      'def route(topic):',
      '  return {"b": b, "c": c}[topic]',
      'a, b, c = Agent(name="A", functions=[route]), Agent(name="B"), Agent(name="C")',
      'Swarm().run(a, [])',
    );
    expect([edges, losses]).toEqual([['a>b', 'a>c'], ['splitHandoff:2']]);
  });

  test('Swarm functions that are made in a loop', async () => {
    const { design } = await read(
      'swarm',
      'hub = Agent(name="Hub")',
      'for each in [Agent(name="B"), Agent(name="C")]:',
      '  def go(to=each):',
      '    return to',
      '  go.__name__ = "to_" + each.name.lower()',
      '  hub.functions.append(go)',
    );
    expect(design.handoffs).toMatchObject([
      { to: 'b', toolName: 'to_b' },
      { to: 'c', toolName: 'to_c' },
    ]);
  });

  test('a check whose outcome is not known does not hide the code after it', async () => {
    const { design } = await read(
      'agents',
      'def main():',
      '  faults = []',
      '  if not key():',
      '    faults.append("no key")',
      '  if len(faults) > 0:',
      '    return',
      '  Agent(name="A")',
    );
    expect(design.agents).toHaveLength(1);
  });

  test('gates, effects and guardrails in TypeScript', async () => {
    const { design } = await read(
      'ts',
      "const b = new Agent({ name: 'b' });",
      'const gate = ({ runContext: { context } }) => !!context.ok && context.paid === true;',
      "const words = { name: 'w', execute: ({ input }) => ({ tripwireTriggered: ['x'].some((w) => input.includes(w)) }) };",
      "new Agent({ name: 'a', inputGuardrails: [words], handoffs: [handoff(b, { isEnabled: gate, onHandoff: (c) => { c.context.seen = true; } })] });",
    );
    expect(design.handoffs).toEqual([
      { from: 'a', to: 'b', requires: ['ok', 'paid'], set: { seen: true } },
    ]);
    expect(design.guardrails).toMatchObject([{ kind: 'keywords', words: ['x'] }]);
  });

  test('a subclass of the Swarm client is reported', async () => {
    const { losses } = await read('swarm', 'class Own(Swarm):', '  pass', 'Own().run(Agent(), [])');
    expect(losses).toEqual(['option:4']);
  });

  test('guardrails', async () => {
    const { design, losses } = await read(
      'agents',
      'judge = Agent(name="Judge", instructions="Is it rude?")',
      '@input_guardrail',
      'async def rude(ctx, agent, text):',
      '  result = await Runner.run(judge, text)',
      '  return GuardrailFunctionOutput(tripwire_triggered=result.final_output)',
      '@output_guardrail()',
      'def leak(ctx, agent, text):',
      '  return GuardrailFunctionOutput(tripwire_triggered=any(w in text for w in ["pin", "cvv"]))',
      'Agent(name="A", input_guardrails=[rude, other], output_guardrails=[leak])',
    );
    expect(design.agents.map(({ id }) => id)).toEqual(['a']);
    expect(design.guardrails).toMatchObject([
      { kind: 'model', on: 'input', prompt: 'Is it rude?', agents: ['a'] },
      { kind: 'script', code: expect.stringContaining('[unresolved: other]') },
      { kind: 'keywords', on: 'output', words: ['pin', 'cvv'] },
    ]);
    expect(losses).toEqual(['judge:3', 'keywords:7', 'guardrail:10']);
  });
});

describe('the run call', () => {
  const two = 'b = Agent(name="B")\na = Agent(name="A", handoffs=[b])';
  test.each([
    ['agents', 'Runner.run_sync(b, "")', 'b', 'entry', 10],
    [
      'agents',
      'while True:\n  r = Runner.run_sync(a, "")\n  print(r.last_agent.name)',
      'a',
      'entry',
      10,
    ],
    [
      'agents',
      'now = a\ndef ask(t):\n  global now\n  now = Runner.run_sync(now, t).last_agent',
      'a',
      'last',
      10,
    ],
    ['agents', 'Runner.run_sync(starting_agent=a, input="", max_turns=None)', 'a', 'entry', 100],
    ['agents', 'run_demo_loop(a)', 'a', 'last', 10],
    [
      'agents',
      'st.state.now = b\nst.state.now = Runner.run_sync(st.state.now, "").last_agent',
      'b',
      'last',
      10,
    ],
    ['swarm', 'Swarm().run(agent=a, messages=[], max_turns=5)', 'a', 'entry', 3],
    ['swarm', 'x = a\nwhile True:\n  x = Swarm().run(x, []).agent', 'a', 'last', 100],
  ] as const)('%s: %j', async (sdk, code, entry, resume, maxTurns) => {
    expect((await read(sdk, two, code)).design).toMatchObject({ entry, resume, maxTurns });
  });
});

test('keys and addresses stay out of the design and the report', async () => {
  const { design, report, losses, instructions } = await read(
    'agents',
    'SERVICE_TOKEN = "t0ken-of-ours"',
    'client = AsyncOpenAI(base_url="https://llm.internal/v1", api_key="sk-proj-Abc123Abc123Abc123")',
    '@function_tool',
    'def fetch():',
    '  get("https://api.internal/x", headers={"Authorization": "Bearer abc123abc123"}, password="swordfish")',
    '  return f"Used {SERVICE_TOKEN}"',
    'Agent(name="A", instructions=f"See https://help.example. {load(\'sk-proj-Abc123Abc123Abc123\')}", tools=[fetch], model=OpenAIChatCompletionsModel(model="m", openai_client=client))',
  );
  expect(JSON.stringify([design, report])).not.toMatch(/internal|t0ken|abc123|swordfish/i);
  expect(instructions).toContain('https://help.example');
  expect(losses).toContain('secret:4');
});
