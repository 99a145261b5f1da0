import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { typeFault, unmet } from '../../run/variables';
import { read } from '../../testing/snippets';

const CONTEXT = [
  'class C:',
  '  verified: bool = False',
  '  other: bool = True',
  '  n: int = 0',
  '  note: str = "new"',
  '  user: str = None',
  '  cart: list = []',
  '  prefs: dict = {}',
  '  @property',
  '  def ready(self): return self.verified',
];

/** `body` is that of a function of the context `c`, which is given as this option of a handoff. */
async function python(option: string, body: string, more = '') {
  const { design, report } = await read(
    'agents',
    ...CONTEXT,
    'def callback(w, agent=None):',
    ...`c = w.context\n${body}`.split('\n').map((line) => `  ${line}`),
    `a = Agent(name="A", handoffs=[handoff(Agent(name="B"), ${option}=callback${more})])`,
    'Runner.run_sync(a, "", context=C())',
  );
  return { design, edge: design.handoffs[0], codes: report.losses.map(({ code }) => code) };
}

async function typescript(option: string, body: string) {
  const { design, report } = await read(
    'ts',
    `const callback = (w) => { const c = (w.runContext ?? w).context; ${body} };`,
    `const a = new Agent({ name: 'A', handoffs: [handoff(new Agent({ name: 'B' }), { ${option}: callback })] });`,
    "await run(a, '', { context: { verified: false, other: true, n: 0, note: 'new', cart: [] } });",
  );
  return { design, edge: design.handoffs[0], codes: report.losses.map(({ code }) => code) };
}

describe('a gate', () => {
  test.each([
    ['if not c.verified:\n  return False\nreturn c.other', ['verified', 'other'], []],
    ['if c.verified:\n  if c.other:\n    return True\nreturn False', ['verified', 'other'], []],
    ['return c.other if c.verified else False', ['verified', 'other'], []],
    ['ok = False\nif c.verified:\n  ok = c.other\nreturn ok', ['verified', 'other'], []],
    ['return not (not c.verified or not c.other)', ['verified', 'other'], []],
    ['return all(getattr(c, key) for key in ["verified", "other"])', ['verified', 'other'], []],
    ['return all([c.verified, c.other])', ['verified', 'other'], []],
    ['return c is not None and c.user is not None', ['user'], []],
    ['if c.verified:\n  return False\nreturn c.other', ['other'], ['condition']],
    ['if c.n < 3:\n  return False\nreturn c.other', ['other'], ['condition']],
    ['return c.verified and c.note == "gold"', ['verified'], ['condition']],
    ['return c.verified or c.other', undefined, ['condition']],
    ['if not c.verified:\n  raise Denied()\nreturn True', ['verified'], ['condition']],
    ['assert c.verified\nreturn True', undefined, ['condition']],
    ['try:\n  check(c)\n  return True\nexcept Denied:\n  return False', undefined, ['condition']],
    ['return bool([item.price for item in c.cart])', undefined, ['condition']],
    ['return isinstance(c.user, dict)', undefined, ['condition']],
    ['return bool(c.cart)', ['cart'], ['emptyOpens']],
    ['return c.prefs', ['prefs'], ['emptyOpens']],
    ['return c.cart is not None', ['cart'], []],
    ['return c.n is not None', ['n'], ['condition']],
    ['return c.note is True', ['note'], ['condition']],
    ['return "admin" in c.cart', ['cart.admin'], ['condition']],
    ['return c.get("unset", True)', ['unset'], ['condition']],
    ['return c.ready', ['ready'], ['condition']],
  ])('in Python: %j', async (body, requires, lost) => {
    const { edge, codes } = await python('is_enabled', body);
    expect([edge?.to, edge?.requires, codes]).toEqual(['b', requires, lost]);
  });

  test.each([
    ['if (!c.verified) return false; return c.other;', ['verified', 'other'], []],
    ['if (!c.verified) return; return c.other ?? false;', ['verified', 'other'], []],
    ["return ['verified', 'other'].every((key) => c[key]);", ['verified', 'other'], []],
    ['return Boolean(c.cart);', ['cart'], []],
    ['return !!c.cart.length;', ['cart.length'], []],
    ['return c.n > 2 && c.other;', ['other'], ['condition']],
    ['return c.verified ?? true;', ['verified'], []],
    ['return c.unset !== false;', ['unset'], ['condition']],
    ["switch (c.note) { case 'x': return false; } return c.other;", ['other'], ['condition']],
  ])('in TypeScript: %j', async (body, requires, lost) => {
    const { edge, codes } = await typescript('isEnabled', body);
    expect([edge?.to, edge?.requires, codes]).toEqual(['b', requires, lost]);
  });

  test('on a variable that is set to a list is reported', async () => {
    const more = ', is_enabled=lambda w, _: w.context.user';
    expect((await python('on_handoff', 'c.user = []', more)).codes).toEqual(['emptyOpens']);
  });

  test.each([
    ['state = True', 'state', 'global state; state = False'],
    ['state = {"on": True}', 'state["on"]', 'state["on"] = False'],
    ['state = {"on": True}', 'state.get("on")', 'state.update(on=False)'],
    ['state = ["on"]', '"on" in state', 'state.clear()'],
    ['@allowed("admin")\ndef state(): return True', 'state()', 'pass'],
  ])('that rests on %j, as %j, is reported after %j', async (start, gate, change) => {
    const { report } = await read(
      'agents',
      start,
      '@function_tool',
      'def lock():',
      `  ${change}`,
      '  return "ok"',
      `gated = handoff(Agent(name="B"), is_enabled=lambda w, _: ${gate})`,
      'Runner.run_sync(Agent(name="A", tools=[lock], handoffs=[gated]), "")',
    );
    expect(report.losses.map(({ code }) => code)).toEqual(['condition']);
  });

  test.each([
    [200, 'pass'],
    [1, 'for i in range(2000):\n    for j in range(2000): n = j'],
  ])(
    'with too many ways, on %i edges and with %j, leaves the rest readable',
    async (count, work) => {
      const { design, report } = await read(
        'agents',
        'def vote(w, _):',
        '  n = 0',
        '  for key in "a b c d e f g h i j k l".split(" "):',
        '    if w.context.get(key): n += 1',
        `  ${work}`,
        '  return n > 1',
        `edges = [handoff(Agent(name=f"B{i}"), is_enabled=vote) for i in range(${count})]`,
        'last = handoff(Agent(name="Z"), is_enabled=lambda w, _: w.context.ok)',
        'Runner.run_sync(Agent(name="A", handoffs=[*edges, last]), "")',
      );
      expect(design.handoffs).toHaveLength(count + 1);
      expect(design.handoffs.at(-1)).toMatchObject({ requires: ['ok'] });
      expect(report.losses.map(({ code }) => code)).toContain('condition');
    },
  );

  test('agrees with the code for all values, or is reported', async () => {
    const names = ['p', 'q', 'r'];
    const clause = fc.tuple(fc.constantFrom(...names), fc.boolean(), fc.boolean());
    const gates = fc.tuple(fc.array(clause, { maxLength: 4 }), fc.constantFrom(...names));
    const property = fc.asyncProperty(gates, async ([clauses, last]) => {
      const lines = clauses.map(
        ([name, when, result]) =>
          `if ${when ? '' : 'not '}c.${name}: return ${result ? 'True' : 'False'}`,
      );
      const { edge, codes } = await python('is_enabled', [...lines, `return c.${last}`].join('\n'));
      for (let bits = 0; bits < 8; bits++) {
        const values = Object.fromEntries(names.map((name, bit) => [name, !!(bits & (1 << bit))]));
        const inCode = clauses.find(([name, when]) => values[name] === when)?.[2] ?? values[last];
        const here = edge !== undefined && unmet(edge, values).length === 0;
        expect(here).toBe(codes.includes('condition') ? inCode || here : inCode);
      }
    });
    await fc.assert(property, { numRuns: 150 });
  });
});

describe('a write', () => {
  test.each([
    ['c.n += 1', { n: 1 }, ['effect']],
    ['c.verified = pin() == "1234"', { verified: true }, ['effect']],
    ['c.unset = pin() == "1234"', { unset: true }, ['effect']],
    ['c.n = 5 if pin() else 0', { n: 5 }, ['effect']],
    ['c.cart = load()', { cart: ['<load()>'] }, ['effect']],
    ['c.prefs = load()', { prefs: {} }, ['effect']],
    ['c.user = load()', { user: '<load()>' }, ['effect']],
    ['c.note = None', { note: '' }, ['retyped']],
    ['del c.verified', { verified: false }, ['retyped']],
    ['c.verified = True\nwork()\nc.verified = False', { verified: false }, []],
    ['if pin() != "1":\n  return\nc.verified = True', { verified: true }, ['conditional']],
    ['if pin() != "1":\n  raise Denied()\nc.verified = True', { verified: true }, ['conditional']],
    ['c.n = 2\nc.cart.append(1)', { n: 2 }, ['option']],
    ['c.n = 2\nc.log_out()', { n: 2 }, ['option']],
  ])('in Python: %j', async (body, set, lost) => {
    const { design, edge, codes } = await python('on_handoff', body);
    expect([edge?.set, codes]).toEqual([set, lost]);
    expect(typeFault(design.variables, set)).toBeUndefined();
  });

  test.each([
    ['c.n++;', { n: 1 }, ['effect']],
    ['c.verified = !c.verified;', { verified: true }, ['effect']],
    ['delete c.other;', { other: false }, ['retyped']],
  ])('in TypeScript: %j', async (body, set, lost) => {
    const { edge, codes } = await typescript('onHandoff', body);
    expect([edge?.set, codes]).toEqual([set, lost]);
  });

  test('decides the type of a variable that the code gives no start', async () => {
    const more = ', is_enabled=lambda w, _: w.context.account';
    const { design, edge } = await python('on_handoff', 'c.account = "A1"', more);
    expect([design.variables.account, edge?.set]).toEqual([null, { account: 'A1' }]);
  });
});

test.each([
  ['if not context_variables["ok"]: raise Denied()', 'return b'],
  ['pass', 'return Result(agent=b if context_variables["ok"] else None)'],
  ['assert context_variables["ok"]', 'return b'],
  ['if pin != "1": return "Wrong"', 'return Result(context_variables={"ok": True})'],
])('in Swarm, %j before %j is reported', async (guard, last) => {
  const { report } = await read(
    'swarm',
    'b = Agent(name="B")',
    'def go(context_variables, pin):',
    `  ${guard}`,
    `  ${last}`,
    'Swarm().run(Agent(name="A", functions=[go]), [])',
  );
  expect(report.losses.map(({ code }) => code)).toContain('conditional');
});

test.each([
  ['traceable', []],
  ['agentops.record_action("go")', []],
  ['login_required', ['conditional']],
])('a transfer under @%s', async (decorator, lost) => {
  const { report } = await read(
    'swarm',
    'b = Agent(name="B")',
    `@${decorator}\ndef go(): return b`,
    'Swarm().run(Agent(name="A", functions=[go]), [])',
  );
  expect(report.losses.map(({ code }) => code)).toEqual(lost);
});
