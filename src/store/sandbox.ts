import { SCRIPT_SECONDS, SCRIPT_TOO_SLOW } from '../engine/tools/limits';
import { failed } from '../engine/tools/outcome';
import type { ScriptCall, ScriptOutput } from '../engine/tools/runners';
import type { SandboxMessage } from './sandbox.worker';

/** QuickJS checks its deadline between steps, so one long step has to be ended from outside. */
const BACKSTOP_MS = SCRIPT_SECONDS * 1000 + 500;
const STOPPED = failed('The script was stopped.');

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Calls take turns in one worker, and each has its whole time limit. */
export function runInSandbox(call: ScriptCall, signal: AbortSignal): Promise<ScriptOutput> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return resolve(STOPPED);
    const leave = (): void => resolve(STOPPED);
    signal.addEventListener('abort', leave);
    queue = queue
      .then(() => (signal.aborted ? STOPPED : runNow(call, signal)))
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', leave));
  });
}

function runNow(call: ScriptCall, signal: AbortSignal): Promise<ScriptOutput> {
  worker ??= new Worker(new URL('./sandbox.worker.ts', import.meta.url), { type: 'module' });
  const current = worker;
  return new Promise((resolve) => {
    const listeners = new AbortController();
    const whileRunning = { signal: listeners.signal };
    let backstop: ReturnType<typeof setTimeout> | undefined;
    const finish = (output: ScriptOutput): void => {
      clearTimeout(backstop);
      listeners.abort();
      resolve(output);
    };
    const kill = (output: ScriptOutput): void => {
      current.terminate();
      worker = undefined;
      finish(output);
    };
    const onMessage = ({ data }: MessageEvent<SandboxMessage>): void => {
      if (data !== 'started') return finish(data);
      backstop = setTimeout(() => kill(failed(SCRIPT_TOO_SLOW)), BACKSTOP_MS);
    };
    const onError = (event: Event): void => {
      event.preventDefault();
      kill(failed('The script sandbox could not be loaded.'));
    };
    current.addEventListener('message', onMessage, whileRunning);
    current.addEventListener('error', onError, whileRunning);
    signal.addEventListener('abort', () => kill(STOPPED), whileRunning);
    current.postMessage(call);
  });
}
