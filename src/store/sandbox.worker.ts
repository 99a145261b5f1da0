import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import type { ScriptCall, ScriptOutput } from '../engine/tools/runners';
import { runInQuickJs } from '../engine/tools/quickJs';

/** `started` comes once QuickJS has loaded, so that a slow download does not count as run time. */
export type SandboxMessage = 'started' | ScriptOutput;

let quickJs: WebAssembly.Module | undefined;

async function serve(call: ScriptCall): Promise<void> {
  // A download that began before the first call could fail with nobody waiting for it.
  quickJs ??= await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
  postMessage('started' satisfies SandboxMessage);
  postMessage(await runInQuickJs(call, quickJs));
}

// Reported errors reach the page as the worker's `error` event.
addEventListener('message', ({ data }: MessageEvent<ScriptCall>) => {
  serve(data).catch(reportError);
});
