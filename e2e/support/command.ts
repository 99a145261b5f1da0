import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { serve } from './serve';

export async function freePort(): Promise<string> {
  const server = await serve(() => {});
  await server.close();
  return new URL(server.origin).port;
}

/** Starts a server, and resolves once it has printed something. */
export async function startCommand(command: string, args: string[], env = process.env) {
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  await Promise.race([once(child.stdout, 'data'), closed]);
  return {
    output: () => output,
    async stop() {
      child.kill();
      await closed;
    },
  };
}
