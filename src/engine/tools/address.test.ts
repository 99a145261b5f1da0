import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillAddress, originOf } from './address';

test.each([
  ['https://Example.com:443/a?b={{c}}', 'https://example.com'],
  [' http://localhost:8080', 'http://localhost:8080'],
  ['https://{{host}}/a', undefined],
  ['https://example.com{{path}}', undefined],
  ['https://example.com:{{port|80/}}', undefined],
  ['https://ada:pw@example.com/', undefined],
  ['{{url}}', undefined],
  ['/relative', undefined],
  ['javascript:alert(1)', undefined],
  ['https:///example.com', undefined],
])('the origin of %s is %s', (address, origin) => {
  expect(originOf(address)).toBe(origin);
});

test('any text lands as one step of the path and one value of the query, or is refused', () => {
  const piece = fc.constantFrom(...'./\\?#&=@%{} 张\ud800'.split(''), '%2e', '..', 'a', '{{q}}');
  const text = fc.string({ unit: piece, maxLength: 5 });
  fc.assert(
    fc.property(text, text, (id, q) => {
      const filled = fillAddress('https://example.com/v1/{{id}}/x?q={{q}}&n=1', { id, q }, []);
      if (!filled.ok) {
        expect(id).toMatch(/^$|\./);
        return;
      }
      const url = new URL(filled.value);
      const sent = (value: string) => value.replaceAll('\ud800', '\uFFFD');
      expect(url.origin).toBe('https://example.com');
      expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'v1', sent(id), 'x']);
      expect(Object.fromEntries(url.searchParams)).toEqual({ q: sent(q), n: '1' });
    }),
    { numRuns: 500 },
  );
});

test.each([
  [{ a: '.', b: '.' }, '".."'],
  [{ a: '../admin', b: '' }, '".."'],
  [{ a: '..;', b: '' }, '".."'],
  [{ a: '', b: '' }, 'is empty'],
  [{ a: 'x', b: null }, '"b" is missing'],
])('%j is refused in a path', (args, error) => {
  expect(fillAddress('https://example.com/v1/{{a}}{{b}}', args, ['b'])).toEqual({
    ok: false,
    error: expect.stringContaining(error),
  });
});

test('an absent optional argument drops its query parameter, unless it has a default', () => {
  expect(fillAddress('https://example.com/?a={{a}}&b={{b|two}}', {}, ['a', 'b'])).toEqual({
    ok: true,
    value: 'https://example.com/?b=two',
  });
});
