import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, openSync } from 'node:fs';
import { availableParallelism, setPriority } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { serve, type LocalServer } from '../support/serve';

export const MODEL = 'HuggingFaceTB/SmolLM2-1.7B-Instruct';
export const CONTEXT_TOKENS = 2048;

const HERE = import.meta.dirname;
const CACHE = resolve(process.env.BATON_REAL_CACHE ?? 'node_modules/.cache/baton-real');

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: 'inherit' });
}

function isOnPath(command: string): boolean {
  return spawnSync(command, ['--version']).status === 0;
}

function serverProgram(): string {
  if (isOnPath('llama-server')) return 'llama-server';
  const prefix = join(CACHE, 'llama');
  const program = join(prefix, 'bin', 'llama-server');
  if (existsSync(program)) return program;
  if (!isOnPath('micromamba')) throw new Error('Put llama-server or micromamba on the PATH.');
  run('micromamba', 'create', '-qy', '-p', prefix, '-c', 'conda-forge', 'llama.cpp=*=cpu*');
  return program;
}

function modelFile(): string {
  const file = join(CACHE, `${basename(MODEL)}.gguf`);
  if (existsSync(file)) return file;
  const python = join(CACHE, 'python', 'bin', 'python');
  run('python3', '-m', 'venv', join(CACHE, 'python'));
  run(python, '-m', 'pip', 'install', '-q', 'gguf==0.19.0', 'huggingface_hub');
  run(python, join(HERE, 'make_gguf.py'), MODEL, file);
  return file;
}

async function isReady(origin: string): Promise<boolean> {
  return (await fetch(`${origin}/health`).catch(() => undefined))?.ok ?? false;
}

/** Starts llama.cpp's server on a free loopback port, after fetching whatever is missing. */
export async function startLlama(): Promise<LocalServer> {
  mkdirSync(CACHE, { recursive: true });
  const [program, model] = [serverProgram(), modelFile()];
  const placeholder = await serve(() => {});
  await placeholder.close();
  const { origin } = placeholder;

  const logFile = join(CACHE, 'server.log');
  const log = openSync(logFile, 'w');
  const options = {
    '--model': model,
    '--alias': MODEL,
    '--chat-template-file': join(HERE, 'smollm2.jinja'),
    '--host': '127.0.0.1',
    '--port': new URL(origin).port,
    '--ctx-size': String(CONTEXT_TOKENS),
    '--parallel': '1',
    '--threads': String(Math.ceil(availableParallelism() / 2)),
    '--temp': '0',
  };
  const server = spawn(program, ['--jinja', '--offline', ...Object.entries(options).flat()], {
    stdio: ['ignore', log, log],
  });
  const exited = once(server, 'exit');
  // Below the browser, which would otherwise starve on a small machine.
  if (server.pid) setPriority(server.pid, 10);
  while (!(await isReady(origin))) {
    if ((server.exitCode ?? server.signalCode) !== null)
      throw new Error(`llama-server ended. See ${logFile}`);
    await pause(250);
  }
  return {
    origin,
    async close() {
      server.kill();
      await exited;
    },
  };
}
