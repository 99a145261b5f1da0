import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { asText, isJsonObject, type Json } from '../json';
import { MAX_JSON_DEPTH } from '../limits';
import { SCRIPT_MEGABYTES, SCRIPT_SECONDS, SCRIPT_TOO_SLOW } from './limits';
import { failed } from './outcome';
import type { ScriptCall, ScriptOutput } from './runners';

const PAGES_PER_MEGABYTE = 16;
const START_MEGABYTES = 16;
const STACK_BYTES = 256 * 1024;
const FILE = 'script.js';
const LONGEST_ERROR = 2000;

const OUT_OF_MEMORY = `The script ran out of memory. It may use ${SCRIPT_MEGABYTES} MB.`;
const UNREADABLE = 'The script threw an error with no message.';
const TOO_DEEP = 'The script called functions too deeply. It may hold an endless recursion.';

/**
 * Runs inside the sandbox, before the script can replace what it relies on. Only JSON text crosses
 * the border. `JSON.stringify` alone would turn a Map into `{}` and NaN into `null` without a word.
 */
const HARNESS = `(() => {
  const { parse, stringify } = JSON;
  const quiet = () => {};
  globalThis.console = { log: quiet, info: quiet, debug: quiet, warn: quiet, error: quiet };
  const depths = new Map();
  function onlyJson(key, value) {
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    const isPlain = ['Object', 'Array', 'String', 'Boolean', 'Null', 'Undefined'].includes(kind);
    if (!isPlain && !Number.isFinite(value)) {
      throw new Error(kind === 'Number' ? 'it holds ' + value : 'it holds a value of type ' + kind);
    }
    const depth = (depths.get(this) ?? 0) + 1;
    if (depth > ${MAX_JSON_DEPTH}) throw new Error('it is nested too deeply');
    if (typeof value === 'object') depths.set(value, depth);
    return value;
  }
  return async (entry, text) => {
    const args = parse(text);
    const value = (await entry(...args)) ?? null;
    try {
      return stringify({ ok: true, value, args }, onlyJson);
    } catch (cause) {
      if (cause === null || cause instanceof InternalError) throw cause;
      const error = "The script's result or a variable is not JSON: " + cause.message + '.';
      return stringify({ ok: false, error });
    }
  };
})()`;

/**
 * Runs one call in a QuickJS instance of its own, on the calling thread. The instance is dropped
 * whole, so no handle is freed. `compiled` saves loading the WebAssembly anew.
 */
export async function runInQuickJs(
  call: ScriptCall,
  compiled?: WebAssembly.Module,
): Promise<ScriptOutput> {
  // QuickJS's own memory limit is not kept in this build, so the instance's memory is the limit.
  const wasmMemory = new WebAssembly.Memory({
    initial: START_MEGABYTES * PAGES_PER_MEGABYTE,
    maximum: SCRIPT_MEGABYTES * PAGES_PER_MEGABYTE,
  });
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory, wasmModule: compiled }),
  );
  const deadline = performance.now() + SCRIPT_SECONDS * 1000;
  let isLate = false;
  const runtime = quickJs.newRuntime({
    maxStackSizeBytes: STACK_BYTES,
    interruptHandler: () => (isLate = performance.now() > deadline),
  });
  let output: ScriptOutput;
  try {
    output = evaluate(runtime.newContext(), call);
  } catch (crash) {
    // The host's own stack can run out before QuickJS's does.
    output = failed(/stack|recursion/i.test(String(crash)) ? TOO_DEEP : UNREADABLE);
  }
  if (isLate) return failed(SCRIPT_TOO_SLOW);
  if (output.ok) return output;
  // With no memory left to build an error, QuickJS throws null or nothing that can be read.
  const isFull = wasmMemory.buffer.byteLength > (SCRIPT_MEGABYTES / 2) * 1024 * 1024;
  const isMute = output.error === UNREADABLE;
  return failed(isFull && isMute ? OUT_OF_MEMORY : output.error.slice(0, LONGEST_ERROR));
}

function evaluate(vm: QuickJSContext, { code, entry, args }: ScriptCall): ScriptOutput {
  const thrown = (error: QuickJSHandle): ScriptOutput => failed(describe(vm.dump(error) as Json));
  const harness = vm.unwrapResult(vm.evalCode(HARNESS, 'harness.js'));
  const defined = vm.evalCode(code, FILE, { type: 'global' });
  if (defined.error) return thrown(defined.error);

  const found = vm.evalCode(entry, 'harness.js');
  if (found.error || vm.typeof(found.value) !== 'function') {
    return failed(`The script must define a function named "${entry}".`);
  }
  const text = vm.newString(JSON.stringify(args));
  const started = vm.callFunction(harness, vm.undefined, found.value, text);
  if (started.error) return thrown(started.error);
  const jobs = vm.runtime.executePendingJobs();
  if (jobs.error) return thrown(jobs.error);

  const state = vm.getPromiseState(started.value);
  if (state.type === 'rejected') return thrown(state.error);
  if (state.type === 'pending') return failed('The script waits for a promise that never settles.');
  return JSON.parse(vm.getString(state.value)) as ScriptOutput;
}

function describe(error: Json | undefined): string {
  if (error == null || error === '') return UNREADABLE;
  if (!isJsonObject(error) || typeof error.message !== 'string') {
    return `The script threw: ${asText(error)}`;
  }
  const { name = 'Error', message, stack = '' } = error;
  if (message === 'stack overflow') return TOO_DEEP;
  if (message === 'out of memory') return OUT_OF_MEMORY;
  const line = new RegExp(`${FILE}:(\\d+)`).exec(asText(stack))?.[1];
  return `${asText(name)}${line ? ` on line ${line}` : ''}: ${message}`;
}
