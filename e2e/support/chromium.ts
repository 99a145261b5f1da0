import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const PLAYWRIGHT = createRequire(import.meta.url).resolve('@playwright/test/cli');
const GIVE_UP_AFTER_MS = 10 * 60_000;

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const INSTALLED_CHROMES = [
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((folder) =>
    join(process.env[folder] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

function find(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...INSTALLED_CHROMES, chromium.executablePath()].find(existsSync);
}

function succeeds(command: string, ...args: string[]): boolean {
  const env = {
    // Playwright tries five times, and by default waits half a minute on a silent network for each.
    PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: '5000',
    DEBIAN_FRONTEND: 'noninteractive',
    ...process.env,
  };
  const { status } = spawnSync(command, args, {
    env,
    stdio: ['ignore', process.stderr, process.stderr],
    timeout: GIVE_UP_AFTER_MS,
  });
  return status === 0;
}

function install(): string | undefined {
  const isRoot = process.getuid?.() === 0;
  if (succeeds(process.execPath, PLAYWRIGHT, 'install', '--no-shell', 'chromium')) {
    // A bare container lacks the libraries that the download needs.
    if (isRoot) succeeds(process.execPath, PLAYWRIGHT, 'install-deps', 'chromium');
  } else if (isRoot) {
    succeeds('apt-get', 'update');
    succeeds('apt-get', 'install', '-y', 'chromium');
  }
  return find();
}

export function launchOptions(): LaunchOptions {
  const executablePath = process.env.CHROMIUM_PATH || find() || install();
  if (!executablePath) {
    throw new Error('No Chromium was found and none could be installed. Set CHROMIUM_PATH.');
  }
  if (!existsSync(executablePath)) {
    throw new Error(`CHROMIUM_PATH names a file that does not exist: ${executablePath}`);
  }
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  };
}
