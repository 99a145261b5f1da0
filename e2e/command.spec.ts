import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import manifest from '../package.json' with { type: 'json' };
import { freePort, startCommand } from './support/command';
import { serve } from './support/serve';

const BATON = 'bin/baton.js';

const run = (...args: string[]) =>
  spawnSync(process.execPath, [BATON, ...args], { encoding: 'utf8', timeout: 30_000 });

test('the command explains itself and refuses bad arguments', () => {
  expect(run('--help').stdout).toContain('4173 by default');
  expect(run('--version').stdout.trim()).toBe(manifest.version);
  for (const args of [['--prot'], ['serve'], ['--port']]) {
    expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(args[0]!) });
  }
  for (const port of ['0', '65536', '80.5', '1e3', 'abc', '']) {
    expect(run('--port', port).stderr).toContain(`from 1 to 65535, not "${port}"`);
  }
});

test('a port that is taken is an error', async () => {
  const other = await serve(() => {});
  const { port } = new URL(other.origin);
  const result = run('--port', port, '--no-open');
  await other.close();
  expect(result).toMatchObject({ status: 1, stdout: '' });
  expect(result.stderr).toContain(`Port ${port} is already in use`);
});

test('it serves the built app alone, also when there is no browser to open', async () => {
  const port = await freePort();
  const server = await startCommand(process.execPath, [BATON, '--port', port], { PATH: '' });
  try {
    await expect.poll(server.output).toContain('No browser could be opened');
    const page = await fetch(`http://127.0.0.1:${port}/`);
    expect(await page.text()).toContain('<title>Baton</title>');
    expect(page.headers.get('cache-control')).toBe('no-cache');
    for (const path of ['package.json', 'assets/missing.js', '%']) {
      expect((await fetch(`http://127.0.0.1:${port}/${path}`)).status).toBe(404);
    }
  } finally {
    await server.stop();
  }
});

test('it hands its address to the system to open', async () => {
  test.skip(process.platform === 'win32', 'The stand-in opener is a shell script.');
  const folder = test.info().outputPath('path');
  mkdirSync(folder);
  const opened = join(folder, 'opened');
  for (const name of ['open', 'xdg-open']) {
    writeFileSync(join(folder, name), `#!/bin/sh\necho "$1" > "${opened}"`, { mode: 0o755 });
  }
  const port = await freePort();
  const server = await startCommand(process.execPath, [BATON, '--port', port], { PATH: folder });
  try {
    await expect(() =>
      expect(readFileSync(opened, 'utf8')).toBe(`http://127.0.0.1:${port}/\n`),
    ).toPass();
  } finally {
    await server.stop();
  }
});
