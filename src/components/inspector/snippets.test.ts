import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { SNIPPETS } from './snippets';

function call(code: string, entry: string, ...args: unknown[]): unknown {
  return runInNewContext(`${code}\n${entry}(...args)`, { args });
}

const said = (speaker: string, content = 'Agreed.') => [{ speaker, content }];

test('every starter snippet runs as it stands', () => {
  const vars = {};
  expect(call(SNIPPETS.tool(), 'run', { a: 1 }, vars)).toBe('Called with {"a":1}');
  call(SNIPPETS.handoff(), 'run', {}, vars);
  expect(vars).toEqual({ handoffs: 1 });
  expect(call(SNIPPETS.guardrail(), 'check', 'Card 4111111111111111', vars)).toBe(true);
  expect(call(SNIPPETS.guardrail(), 'check', 'Order 1182', vars)).toBe(false);
  expect(call(SNIPPETS.selector(), 'select', said('user'), ['a', 'b'], vars)).toBe('a');
  expect(call(SNIPPETS.selector(), 'select', said('a'), ['a', 'b'], vars)).toBe('b');
  expect(call(SNIPPETS.stop(), 'stop', said('user'), vars)).toBe(false);
  expect(call(SNIPPETS.stop(), 'stop', said('a'), vars)).toBe(true);
});
