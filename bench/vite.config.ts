import { defineConfig } from 'vite';

/** The engine is written for a bundler, so the benchmarks are bundled too. Packages stay outside. */
export default defineConfig({
  build: {
    ssr: true,
    outDir: 'dist/node',
    rolldownOptions: {
      input: ['main.ts', 'engine/worker.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
