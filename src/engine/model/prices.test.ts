import { findProvider } from '@pydantic/genai-prices';
import { expect, test } from 'vitest';
import { PRESET_IDS, PRESETS } from './presets';
import { costOf } from './prices';

const MINI = {
  connection: 'Work',
  provider: 'openai',
  model: 'gpt-4o-mini',
  api: 'responses',
} as const;
const USAGE = { input: 1_000_000, output: 1_000_000 };

test('a call costs its list price, with cached input at the lower rate', () => {
  expect(costOf(MINI, USAGE)).toBeCloseTo(0.75);
  expect(costOf(MINI, { ...USAGE, cachedInput: 1_000_000 })).toBeCloseTo(0.675);
});

test('what is not known is never zero', () => {
  expect(costOf(MINI, undefined)).toBeUndefined();
  expect(costOf({ ...MINI, model: 'no-such-model' }, USAGE)).toBeUndefined();
  expect(costOf({ ...MINI, provider: 'custom' }, USAGE)).toBeUndefined();
  expect(costOf({ ...MINI, provider: 'constructor' }, USAGE)).toBeUndefined();
  expect(costOf(MINI, { input: -1, output: -1 })).toBeUndefined();
});

test('every price list that a preset names exists', () => {
  for (const providerId of PRESET_IDS.flatMap((id) => PRESETS[id].prices ?? [])) {
    expect(findProvider({ providerId })?.id).toBe(providerId);
  }
});
