import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import type { ScriptCall, ScriptOutput } from '../engine/tools/runners';
import { runInQuickJs } from '../engine/tools/quickJs';

/** `started` comes once QuickJS has loaded, so that a slow download does not count as run time. */
export type SandboxMessage = 'started' | ScriptOutput;

const compiled = fetch(wasmUrl)
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

async function serve(call: ScriptCall): Promise<void> {
  const quickJs = await compiled;
  postMessage('started' satisfies SandboxMessage);
  postMessage(await runInQuickJs(call, quickJs));
}

// Reported errors reach the page as the worker's `error` event.
addEventListener('message', ({ data }: MessageEvent<ScriptCall>) => {
  serve(data).catch(reportError);
});
