import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.test.ts'],
    globalSetup: ['install.ts'],
    // The tests wait for other programs, each of which spends seconds importing its SDK.
    sequence: { concurrent: true },
    maxConcurrency: 2,
    fileParallelism: false,
    testTimeout: 180_000,
  },
});
