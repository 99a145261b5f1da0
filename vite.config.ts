import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { lean } from './vite.lean.ts';

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  // People choose their own providers and tool servers, so origins are enforced in code.
  'connect-src *',
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'none'",
].join('; ');

/** Built pages only: the development server relies on inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
    ),
};

/** Builds the service worker, which `store/update.ts` registers once the page has settled. */
const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/offline',
  filename: 'serviceWorker.ts',
  injectRegister: false,
  manifest: false,
  injectManifest: {
    globPatterns: ['**/*'],
    rollupFormat: 'iife',
    // The worker's own build does not inherit the log level, and would clutter `npm start`.
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
  },
});

export default defineConfig({
  base: './',
  plugins: [react(), tailwindcss(), lean, contentSecurityPolicy, offline],
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: 'es' },
  // The timeout is for a test that hangs, so it leaves room for a slow machine.
  test: {
    testTimeout: 60_000,
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/engine/testing/seed.ts'],
  },
});
