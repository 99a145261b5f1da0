import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { benchRun, said } from '../testing/benchRun';
import { anyText } from '../testing/designs';
import { designFrom } from '../testing/designs';
import { agents, calls, edges, type Script } from '../testing/scriptedChat';
import { compareRuns, isRunOf } from './compare';
import { csvReport, junitReport } from './reports';
import { estimateCalls, uncoveredEdges } from './routes';
import { spendingIn } from './spending';
import { confusionOf, trafficOf, wilson } from './statistics';
import { askOf, type TestCase } from './testCase';

const DESK = { agents: agents('a', 'b', 'c', 'd'), handoffs: edges('a>b', 'a>c', 'c>d', 'b>a') };

/** The entry transfers to the agent whose id the message starts with. */
const byInitial: Script = ({ agent, messages }) => {
  const initial = messages[0]!.content[0]!;
  if (initial === '!') return { failure: { kind: 'key', detail: '' } };
  const reply =
    agent === 'a' && 'bc'.includes(initial) ? calls(`transfer_to_${initial}`) : { text: 'Hi.' };
  return { ...reply, usage: { input: 10, output: 1 } };
};
const runOf = async (cases: TestCase[], script = byInitial) =>
  (await benchRun({ ...DESK, cases }, script)).run;
const forB = (text: string) => said(text, { agent: 'b' });

test.each([
  [0, 10, 0, 0.2775],
  [5, 10, 0.2366, 0.7634],
  [10, 10, 0.7225, 1],
])('the Wilson interval of %i in %i', (passed, total, low, high) => {
  expect(wilson(passed, total)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('the matrix and the traffic tell misroutes from missed handoffs, and leave errors out', async () => {
  const run = await runOf(['b1', 'b2', 'c', 'stay', '!'].map(forB));
  expect(Object.fromEntries(confusionOf(run).get('b')!)).toEqual({ a: 1, b: 2, c: 1 });
  expect(trafficOf(run)).toEqual([
    { from: 'a', to: 'b', crossings: 2, misroutes: 0, missed: 1 },
    { from: 'a', to: 'c', crossings: 1, misroutes: 1, missed: 0 },
  ]);
});

test('coverage and the estimate follow the routes that cases expect', () => {
  const cases = [said('1', { agent: 'd' }), said('2', { firstCall: 'transfer_to_b' })];
  const design = designFrom({ ...DESK, cases });
  expect(uncoveredEdges(design)).toEqual(edges('b>a'));
  expect(estimateCalls(design)).toBe(3 + 1);
});

test('an unknown price is not zero', async () => {
  const { events } = (await runOf([forB('b')])).results[0]!;
  expect(spendingIn(events!)).toMatchObject({ calls: 2, input: 20, output: 2, unpriced: 2 });
  expect(spendingIn(events!, () => 0.25)).toMatchObject({ cost: 0.5, unpriced: 0 });
});

test('runs are compared by what a case says, wherever it has moved', async () => {
  const before = await runOf(['b kept', 'b breaks', 'mends', '! errs', 'gone'].map(forB));
  const cases = ['new', '! errs', 'mends', 'b breaks', 'b kept'].map((text) => ({
    ...forB(text),
    name: 'Renamed',
  }));
  const after = await runOf(cases, ({ agent, messages }) =>
    agent === 'a' && messages[0]!.content !== 'b breaks' ? calls('transfer_to_b') : 'Hi.',
  );
  const texts = Object.entries(compareRuns(before, after)).map(([change, pairs]) => [
    change,
    pairs.map(({ testCase }) => askOf(testCase)),
  ]);
  expect(Object.fromEntries(texts)).toEqual({
    broken: ['b breaks'],
    fixed: ['mends'],
    unchanged: ['b kept'],
    unknown: ['! errs', 'gone', 'new'],
  });
  expect([isRunOf(after, after.design), isRunOf(before, after.design)]).toEqual([true, false]);
});

test('any text stays text in both reports', async () => {
  const formula = fc
    .tuple(fc.constantFrom('=', '+', '-', '@', '\t', ' =', '=A1\n', ''), anyText)
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(formula, async (text) => {
      const run = await runOf([forB(text)], () => `.${text}`);
      const csv = csvReport(run, () => text);
      const { data } = Papa.parse<Record<string, string>>(csv, {
        header: true,
        skipEmptyLines: true,
        newline: '\r\n',
      });
      expect(data).toHaveLength(1);
      expect([text, `'${text}`]).toContain(data[0]!.message);
      for (const cell of Object.values(data[0]!)) expect(cell).not.toMatch(/^\s*[=+\-@]/);

      const xml = junitReport(run, () => text);
      expect(xml.replace(/&#\d+;|\n/g, '')).not.toMatch(/[&\p{Cc}\p{Cs}]/u);
      expect(xml.match(/</g)).toHaveLength(14);
    }),
  );
});
