import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { Baton } from '../support/baton';
import { freePort, startCommand } from '../support/command';

let scratch: string;
let checkout: string;
let tarball: string;

function run(cwd: string, command: string, ...args: string[]): string {
  // What `npm run` tells its script about this checkout, a person's shell would not know.
  const outside = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_(local_|global_)?prefix)|INIT_CWD)/.test(name),
  );
  const env = { ...Object.fromEntries(outside), npm_config_prefer_offline: 'true' };
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'baton-install-'));
  checkout = join(scratch, 'checkout');
  // A fresh repository of the working tree, so that changes are tested before they are committed.
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(checkout, file));
  const git = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  run(checkout, 'git', 'init');
  run(checkout, 'git', 'add', '.');
  run(checkout, 'git', ...git, 'commit', '--no-gpg-sign', '-m', 'Test');
  tarball = join(checkout, run(checkout, 'npm', 'pack', '--silent'));
});

test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function expectToServe(page: Page, command: string): Promise<void> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = await startCommand(command, ['--port', port, '--no-open']);
  try {
    expect(server.output()).toContain(origin);
    await page.route(
      (url) => url.origin !== origin,
      (route) => route.abort(),
    );
    await page.goto(origin);
    const baton = new Baton(page);
    await baton.send('I want a refund for my order');
    await expect(baton.replies('Refunds')).toContainText('simulated');
    await expect(baton.alert).toHaveCount(0);
  } finally {
    await server.stop();
  }
}

const sources = {
  'a tarball': () => tarball,
  'a git URL': () => `git+${pathToFileURL(checkout).href}`,
};

for (const [name, source] of Object.entries(sources)) {
  test(`a global install from ${name} serves the app`, async ({ page }) => {
    const prefix = mkdtempSync(join(scratch, 'global-'));
    run(scratch, 'npm', 'install', '--global', '--prefix', prefix, source());
    await expectToServe(page, join(prefix, 'bin/baton'));
  });

  test(`a local install from ${name} serves the app, and brings nothing else`, async ({ page }) => {
    const project = mkdtempSync(join(scratch, 'local-'));
    writeFileSync(join(project, 'package.json'), '{}');
    run(project, 'npm', 'install', source());
    await expectToServe(page, join(project, 'node_modules/.bin/baton'));

    const list = (folder: string) =>
      readdirSync(join(project, folder)).filter((file) => !/^(\.|README|LICENSE)/.test(file));
    expect(list('node_modules')).toEqual(['baton']);
    expect(list('node_modules/baton')).toEqual(['bin', 'dist', 'node_modules', 'package.json']);
  });
}

test('a plain install in the checkout builds nothing, and the command says so', () => {
  rmSync(join(checkout, 'dist'), { recursive: true });
  run(checkout, 'npm', 'install');
  expect(existsSync(join(checkout, 'dist'))).toBe(false);
  expect(() => run(checkout, 'node', 'bin/baton.js', '--no-open')).toThrow('npm run build');
});
