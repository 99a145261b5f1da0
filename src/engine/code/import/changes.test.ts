import { expect, test } from 'vitest';
import { asText } from '../../json';
import { read } from '../../testing/snippets';

async function outcome(...args: Parameters<typeof read>) {
  const { design, report } = await read(...args);
  const targets = design.handoffs.filter(({ from }) => from === 'a').map(({ to }) => to);
  const codes = new Set(report.losses.map(({ code }) => code));
  return [targets.join(''), [...codes].join()];
}

test.each([
  ['a.handoffs.pop()', 'bc', ''],
  ['a.handoffs.pop(0)', 'cd', ''],
  ['a.handoffs.append(a.handoffs.pop(-3))', 'cdb', ''],
  ['a.handoffs.pop(a.handoffs.index(c))', 'bd', ''],
  ['del a.handoffs[1]', 'bd', ''],
  ['del a.handoffs[-1], a.handoffs[0]', 'c', ''],
  ['del a.handoffs[1:]', 'b', ''],
  ['a.handoffs[-1] = e', 'bce', ''],
  ['a.handoffs[:1] = [e]', 'ecd', ''],
  ['a.handoffs.insert(-1, e)', 'bced', ''],
  ['a.handoffs.reverse()', 'dcb', ''],
  ['a.handoffs.remove(c)', 'bd', ''],
  ['next(x for x in [b, a] if x.name == "A").handoffs.clear()', '', ''],
  [
    'by = {"b": b, "c": c, "d": d}\ndel by["b"]\nby.pop("d")\na.handoffs = list(by.values())',
    'c',
    '',
  ],
  ['if flag(): a.handoffs.pop()', 'bcd', 'conditional'],
  ['if flag(): a.handoffs.remove(b)', 'bcd', 'conditional'],
  ['if flag(): a.handoffs.clear()', 'bcd', 'conditional'],
  ['if flag(): a.handoffs[0] = e', 'becd', 'conditional'],
  ['(a if flag() else b).handoffs = []', 'bcd', 'conditional'],
  ['def f():\n  if flag(): return\n  a.handoffs.append(e)\nf()', 'bcde', 'conditional'],
  ['def f():\n  if flag(): return\n  a.handoffs = [b]\nf()', 'bcd', 'conditional'],
  ['def f():\n  if flag():\n    a.handoffs = [b]\n    return\nf()', 'bcd', 'conditional'],
  ['def f():\n  if flag(): return\nf()\na.handoffs.append(e)', 'bcde', ''],
  ['if flag(): raise Stop()\na.handoffs.append(e)', 'bcde', ''],
  ['for x in [e]:\n  if flag(): continue\n  a.handoffs.append(x)', 'bcde', 'conditional'],
  ['for x in [e]:\n  if flag(): break\na.handoffs.append(e)', 'bcde', ''],
  ['def never_called(): a.handoffs.append(e)', 'bcde', 'conditional'],
  ['while flag(): a.handoffs.append(e)', 'bcde', 'conditional'],
  ['for x in load(): pass\nelse: a.handoffs.pop()', 'bcd', 'conditional'],
  ['look_up().handoffs.clear()', 'bcd', 'change'],
  ['look_up().handoffs = []', 'bcd', 'change'],
  ['a.handoffs = [handoff(b)]\nif flag(): a.handoffs[0].is_enabled = False', 'b', 'condition'],
  ['import copy\nh = handoff(b)\ncopy.copy(h).is_enabled = False\na.handoffs = [h]', 'b', ''],
  ['a.handoffs.pop(pick())', 'bcd', 'change'],
  ['a.handoffs.remove(pick())', 'bcd', 'change'],
  ['del a.handoffs[::2]', 'bcd', 'change'],
  ['a.handoffs.sort(key=rank)', 'bcd', 'change'],
  ['shown = [a, b]\nshown.sort(key=rank)', 'bcd', ''],
  ['a.handoffs.__delitem__(0)', 'bcd', 'change'],
  ['while a.handoffs: a.handoffs.pop()', 'bcd', 'conditional,change'],
  ['some = [b, c]\nsome.pop(pick())\na.handoffs = [handoff(x) for x in some]', 'bc', 'change'],
  ['from rules import prune\na.handoffs = [b]\nprune(a.handoffs)', 'b', 'change'],
  [
    'def lock():\n  a.handoffs = []\n  return "ok"\ne.tools = [function_tool(lock)]',
    'bcd',
    'change',
  ],
  [
    'def lock():\n  a.handoffs.pop()\n  return "ok"\ne.tools = [function_tool(lock)]',
    'bcd',
    'change',
  ],
  ['numbers = [2, 1]\nnumbers.sort()\nprint(a.handoffs, a.handoffs.count(b))', 'bcd', ''],
])('Python: %j', async (change, targets, lost) => {
  const found = await outcome(
    'agents',
    'a = Agent(name="A")',
    'b, c, d, e = [Agent(name=name) for name in ["B", "C", "D", "E"]]',
    'a.handoffs = [b, c, d]',
    change,
    'Runner.run_sync(a, "")',
  );
  expect(found).toEqual([targets, lost]);
});

test.each([
  ['a.handoffs.splice(0, 1)', 'cd', ''],
  ['a.handoffs.splice(-1, 1, e)', 'bce', ''],
  ['a.handoffs.splice(1)', 'b', ''],
  ['a.handoffs.splice(a.handoffs.indexOf(c), 1)', 'bd', ''],
  ["a.handoffs.splice(a.handoffs.findIndex((x) => x.name === 'D'), 1)", 'bc', ''],
  ['a.handoffs.pop(); a.handoffs.shift()', 'c', ''],
  ['a.handoffs.length = 1', 'b', ''],
  ['a.handoffs[a.handoffs.length] = e', 'bcde', ''],
  ['if (!a.handoffs.includes(e)) a.handoffs.unshift(e)', 'ebcd', ''],
  ['const all = new Set([b, c]); all.delete(b); a.handoffs = [...all]', 'c', ''],
  ['const by = { b, c }; delete by.b; a.handoffs = Object.values(by)', 'c', ''],
  [
    "const by = new Map([['b', b], ['c', c]]); by.delete('c'); a.handoffs = [...by.values()]",
    'b',
    '',
  ],
  ['const [, ...rest] = a.handoffs; a.handoffs = rest', 'cd', ''],
  ['a.handoffs.pop(), a.handoffs.pop()', 'b', ''],
  ['a.handoffs = [handoff(b, load())]', 'b', 'option'],
  ['if (flag()) a.handoffs.length = 0', 'bcd', 'conditional'],
  ['a.handoffs.splice(pick(), 1)', 'bcd', 'change'],
  ['a.handoffs.fill(e)', 'bcd', 'change'],
  ['if (flag()) a.handoffs.push(e); a.handoffs.pop()', 'bcde', 'conditional,change'],
])('TypeScript: %j', async (change, targets, lost) => {
  const found = await outcome(
    'ts',
    "const [b, c, d, e] = ['B', 'C', 'D', 'E'].map((name) => new Agent({ name }));",
    "const a = new Agent({ name: 'A', handoffs: [b, c, d] });",
    `${change};`,
    "await run(a, '');",
  );
  expect(found).toEqual([targets, lost]);
});

test.each([
  ['a.functions.pop()', 'b'],
  ['given.pop()', 'bc'],
])('a Swarm agent has a copy of its list: %j', async (change, targets) => {
  const found = await outcome(
    'swarm',
    'b, c = Agent(name="B"), Agent(name="C")',
    'def to_b(): return b',
    'def to_c(): return c',
    'given = [to_b, to_c]',
    'a = Agent(name="A", functions=given)',
    change,
    'Swarm().run(a, [])',
  );
  expect(found).toEqual([targets, '']);
});

test.each([
  ['for row in load(): out.append({"id": row.id})', 'json.dumps(out)', '[{"id": "<row.id>"}'],
  ['for row in load(): out.append(row.id)', 'out', '["<row.id>"'],
  ['for row in load(): out.append(f"- {row.id}")', '"\\n".join(out)', '- <row.id>'],
])('a result keeps what a loop adds: %j', async (loop, result, start) => {
  const { design } = await read(
    'agents',
    'import json',
    `def find():\n  out = []\n  ${loop}\n  return ${result}`,
    'Runner.run_sync(Agent(name="A", tools=[function_tool(find)]), "")',
  );
  const [tool] = design.tools;
  expect(asText(tool?.kind === 'fixed' ? tool.result : '').slice(0, start.length)).toBe(start);
});

test('instructions keep what is added after an early return', async () => {
  const { instructions } = await read(
    'agents',
    'def write(w, agent):',
    '  parts = ["Help."]',
    '  if w.context.banned: return "Refuse."',
    '  parts.append("Be kind.")',
    '  if w.context.late: parts.append("Hurry.")',
    '  return " ".join(parts)',
    'Runner.run_sync(Agent(name="A", instructions=write), "")',
  );
  expect(instructions).toBe('Help. Be kind.');
});

test('an agent keeps what a start-up function gives it', async () => {
  const { design, instructions } = await read(
    'agents',
    'a = Agent(name="A", instructions="Wait.")',
    'def on_start():',
    '  a.model_settings = ModelSettings(temperature=0.2)',
    '  a.instructions = lambda w, _: f"Greet {w.context.user}."',
    '  Runner.run_sync(a, "")',
  );
  expect([design.agents[0]?.settings, instructions]).toEqual([
    { temperature: 0.2 },
    'Greet {{user}}.',
  ]);
});
