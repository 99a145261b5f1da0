import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MockProvider } from '../e2e/mock/provider';
import type { CodeTarget } from '../src/engine/code/export/features';
import { OUTPUT, PYTHON, SDKS } from './install';

export const CODE_TARGETS: CodeTarget[] = [
  'agents-python',
  'agents-typescript',
  'langgraph',
  'swarm',
];

export const SECRET = 'a-secret-for-the-tools';

const TSX = join(SDKS, 'node_modules', 'tsx', 'dist', 'cli.mjs');

export function writeFiles(name: string, files: Record<string, string>): string {
  const folder = join(OUTPUT, name.replace(/\W+/g, '-'));
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

interface Options {
  folder: string;
  server: { mock: MockProvider; baseUrl: string };
  input?: string;
}

/** Runs Python or tsx. It inherits no environment, so it knows no key or address but the mock's. */
export function runProgram(target: CodeTarget, args: string[], { folder, server, input }: Options) {
  const env = {
    PATH: process.env.PATH,
    OPENAI_API_KEY: server.mock.key,
    OPENAI_BASE_URL: server.baseUrl,
    OPENAI_MODEL: server.mock.model,
    OPENAI_AGENTS_DISABLE_TRACING: '1',
    LANGSMITH_TRACING: 'false',
    TOOL_SECRET_TOOL_KEY: SECRET,
    PYTHONUTF8: '1',
    PYTHONWARNINGS: 'error::SyntaxWarning',
    PYTHONPATH: join(import.meta.dirname, 'standIn'),
    PYTHONDONTWRITEBYTECODE: '1',
  };
  const [program, ...start] = target === 'agents-typescript' ? [process.execPath, TSX] : [PYTHON];
  return new Promise<{ failed: boolean; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd: folder, env, timeout: 150_000 };
    execFile(program, [...start, ...args], options, (error, stdout, stderr) =>
      resolve({ failed: error !== null, stdout, stderr }),
    ).stdin?.end(input);
  });
}
