import { expect, onTestFinished, test, vi } from 'vitest';
import type { Json } from '../json';
import { runInQuickJs } from './quickJs';

const run = (code: string, ...args: Json[]) => runInQuickJs({ code, entry: 'run', args });

test('returns the value, and the arguments as the script left them', async () => {
  const code = 'function run(args, vars) { vars.count += args.by; return { said: args.text } }';
  const args = { by: 2, text: '张飞 "\u0000\ud800 🙂' };
  expect(await run(code, args, { count: 1 })).toEqual({
    ok: true,
    value: { said: args.text },
    args: [args, { count: 3 }],
  });
});

test.each<[string, Json]>([
  ['async function run() { return (await Promise.resolve(20)) + 1 }', 21],
  ['const run = () => "arrow" // a comment at the end', 'arrow'],
  ['function run() { console.log("quiet") }', null],
  ['function run() { return new Date(0) }', '1970-01-01T00:00:00.000Z'],
  ['JSON.stringify = () => "x"; function run() { return [1] }', [1]],
  ['function run() { const f = (n) => (n ? 1 + f(n - 1) : 0); return f(500) }', 500],
  ['function run() { return new Uint8Array(40 << 20).length }', 40 << 20],
])('%s', async (code, value) => {
  expect(await run(code)).toMatchObject({ ok: true, value });
});

test.each([
  ['function run() {\n  return 1 +;\n}', 'SyntaxError on line 2'],
  ['function run() {\n\n  throw new Error("No stock");\n}', 'Error on line 3: No stock'],
  ['async function run() { await 1; missing() }', "ReferenceError on line 1: 'missing'"],
  ['function run() { throw "plain" }', 'The script threw: plain'],
  ['function run() { throw null }', 'an error with no message'],
  ['function other() {}', 'must define a function named "run"'],
  ['const run = 3', 'must define a function named "run"'],
  ['function run() { return new Promise(() => {}) }', 'never settles'],
  ['function run() { for (;;) try { for (;;); } catch {} }', 'after 2 seconds'],
  ['async function run() { for (;;) await 1 }', 'after 2 seconds'],
  ['function run() { return run() + 1 }', 'too deeply'],
  ['function run() { return JSON.parse("[".repeat(1e6)) }', 'too deeply'],
  ['function run() { return () => 1 }', 'not JSON: it holds a value of type Function'],
  ['function run() { return { all: new Map() } }', 'not JSON: it holds a value of type Map'],
  ['function run() { return 1n }', 'not JSON: it holds a value of type BigInt'],
  ['function run(vars) { vars.total = 0 / 0 }', 'not JSON: it holds NaN'],
  ['function run() { const a = {}; a.a = a; return a }', 'not JSON: circular'],
  [
    'function run() { let a = []; for (let n = 200; n--; ) a = [a]; return a }',
    'nested too deeply',
  ],
])('%s fails', async (code, error) => {
  expect(await run(code, {})).toEqual({ ok: false, error: expect.stringContaining(error) });
});

test.each([
  'function run() { const all = []; for (;;) all.push(new Uint8Array(1 << 20)) }',
  'function run() { let all; for (;;) all = { all, a: [1, 2, 3], b: [4], c: {} } }',
])('%s runs out of memory', async (code) => {
  // On a slow machine the time would run out first.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  expect(await run(code)).toEqual({ ok: false, error: expect.stringContaining('of memory') });
});

test('a script has nothing of the host', async () => {
  const names = ['fetch', 'XMLHttpRequest', 'document', 'localStorage', 'process', 'postMessage'];
  const code = 'function run(names) { return names.filter((name) => name in globalThis) }';
  expect(await run(code, names)).toMatchObject({ value: [] });
});

test('calls share nothing, also side by side', async () => {
  const code = 'function run(n) { Object.prototype.seen = ({}.seen ?? 0) + n; return {}.seen }';
  const outputs = await Promise.all([1, 2, 3].map((n) => run(code, n)));
  expect(outputs).toMatchObject([{ value: 1 }, { value: 2 }, { value: 3 }]);
});
