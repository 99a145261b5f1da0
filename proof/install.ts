import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const SDKS = join(import.meta.dirname, 'sdks');
export const OUTPUT = join(SDKS, '.out');
export const PYTHON = join(SDKS, '.venv', 'bin', 'python');

/** Installs the pinned SDKs beside their lists, unless those very lists are installed already. */
export function setup(): void {
  rmSync(OUTPUT, { recursive: true, force: true });
  installOnce('package-lock.json', 'node_modules', [
    ['npm', 'ci', '--ignore-scripts', '--no-audit'],
  ]);
  installOnce('requirements.txt', '.venv', [
    ['python3', '-m', 'venv', '--clear', '.venv'],
    [PYTHON, '-m', 'pip', 'install', '--quiet', '--no-deps', '-r', 'requirements.txt'],
  ]);
}

function installOnce(list: string, folder: string, commands: [string, ...string[]][]): void {
  const wanted = readFileSync(join(SDKS, list), 'utf8');
  const receipt = join(SDKS, folder, '.installed');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === wanted) return;
  for (const [program, ...args] of commands)
    execFileSync(program, args, { cwd: SDKS, stdio: 'inherit' });
  writeFileSync(receipt, wanted);
}
