import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

// An install from git fetches every build tool, so these files have names that `npm test` skips.
export default defineConfig({
  ...usual,
  testDir: '.',
  testMatch: '*.install.ts',
  outputDir: '../../test-results/install',
  fullyParallel: false,
  workers: 1,
  timeout: 10 * 60_000,
});
