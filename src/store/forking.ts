import { forcing } from '../engine/debug/forcedModel';
import { branch, withResult } from '../engine/debug/fork';
import type { EventOf, Log } from '../engine/log/events';
import type { ToolCall } from '../engine/model/reply';
import { showConversation, stop, useConversation } from './conversation';
import { currentWork } from './currentWork';
import { useDesign } from './design';
import { loadModels, type ModelWish } from './models';
import { start, type Adjust } from './running';
import { showPanel } from './view';

// Each fork is a new conversation under the design as it is now. The original stays as it was.

function openFork(log: Log, count: number, change: EventOf<'fork'>['change']): void {
  showConversation(branch(log, count, change, currentWork()?.chat.id, Date.now()));
  showPanel('chat');
}

function rerunFrom(
  log: Log,
  count: number,
  change: EventOf<'fork'>['change'],
  adjust?: Adjust,
): void {
  openFork(log, count, change);
  start({ kind: 'retry', design: useDesign.getState().design }, adjust);
}

/** Stops any run first, so that the original is complete before it is copied. */
function original(): Log {
  stop();
  return useConversation.getState().log;
}

/** `index` is a restart point. */
export function forkFrom(index: number): void {
  rerunFrom(original(), index, 'none');
}

export function forkWithModel(index: number, wish: ModelWish): void {
  rerunFrom(original(), index, 'model', () => loadModels(wish));
}

export function forkWithHandoff(index: number, call: ToolCall): void {
  rerunFrom(original(), index, 'handoff', ({ modelFor }) => ({
    modelFor: forcing(call, modelFor),
  }));
}

export function forkWithResult(call: string, content: string): void {
  const { log, count } = withResult(original(), call, content);
  rerunFrom(log, count, 'result');
}

/** `index` is that of the user's message. */
export function forkWithMessage(index: number, text: string): void {
  openFork(original(), index, 'message');
  start({ kind: 'message', text, design: useDesign.getState().design, keepHolder: true });
}
