import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

const MINUTE = 60_000;

// A model on a CPU is slow, and its files have names that `npm test` does not match.
export default defineConfig({
  ...usual,
  testDir: '.',
  testMatch: '*.real.ts',
  outputDir: '../../test-results/real',
  workers: 1,
  timeout: 10 * MINUTE,
  expect: { timeout: 5 * MINUTE },
});
