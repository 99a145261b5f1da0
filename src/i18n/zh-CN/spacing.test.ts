import { expect, it } from 'vitest';
import { allOf, anyOf, zh } from './spacing';

it.each([
  ['Sales', '由 Sales 接手'],
  ['张飞', '由张飞接手'],
  ['智能体A', '由智能体A 接手'],
  ['“x”', '由“x”接手'],
  ['', '由接手'],
  [1200, '由 1,200 接手'],
])('sets off %j as its script needs, and leaves it as it is', (value, sentence) => {
  expect(zh`由${value}接手`).toBe(sentence);
});

it('puts no space beside punctuation, and one between two values', () => {
  expect(zh`（${'Sales'}）：${'至少'}${3}。`).toBe('（Sales）：至少 3。');
});

it('lists with the enumeration comma', () => {
  expect(allOf(['a', '张飞', 'b', 'c'])).toBe('a、张飞、b 和 c');
  expect(anyOf(['3 轮', 'DONE'])).toBe('3 轮或 DONE');
});
