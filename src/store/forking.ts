import { forcing } from '../engine/debug/forcedModel';
import { branch, isSteeringAt, withResult, type Cut } from '../engine/debug/fork';
import type { ForkModel } from '../engine/debug/forkModel';
import { closeLog } from '../engine/log/closeLog';
import type { EventOf, Log } from '../engine/log/events';
import type { ToolCall } from '../engine/model/reply';
import type { Carried } from '../engine/run/carried';
import { showConversation, showLatest, stop, useConversation } from './conversation';
import { currentWork } from './currentWork';
import { useDesign } from './design';
import { start, type Adjust } from './running';
import { showPanel } from './view';

// Each fork is a new conversation under the design as it is now. The original stays as it was.

type Change = Pick<EventOf<'fork'>, 'change' | 'model'>;

function openFork(cut: Cut, change: Change): Carried {
  const of = currentWork()?.chat.id;
  const { log, carried } = branch(cut, { type: 'fork', at: Date.now(), of, ...change });
  showConversation(log);
  showPanel('chat');
  return carried;
}

/** A fork may leave calls open for its run. */
function ifNeverBegun(): void {
  closeLog(useConversation.getState().log);
  showLatest();
}

function rerunFrom(cut: Cut, change: Change, adjust?: Adjust): void {
  const carried = openFork(cut, change);
  start({ kind: 'retry', design: useDesign.getState().design, carried }, { adjust, ifNeverBegun });
}

/** Stops any run first, so that the original is complete before it is copied. */
function original(): Log {
  stop();
  return useConversation.getState().log;
}

/** `index` is a restart point. */
export function forkFrom(index: number): void {
  rerunFrom({ log: original(), count: index }, { change: 'none' });
}

export function forkWithModel(index: number, model: ForkModel): void {
  rerunFrom({ log: original(), count: index }, { change: 'model', model });
}

export function forkWithHandoff(index: number, call: ToolCall): void {
  rerunFrom({ log: original(), count: index }, { change: 'handoff' }, ({ modelFor }) => ({
    modelFor: forcing(call, modelFor),
  }));
}

export function forkWithResult(call: string, content: string): void {
  rerunFrom(withResult(original(), call, content), { change: 'result' });
}

/** `index` is that of the user's message, or of its check. */
export function forkWithMessage(index: number, text: string): void {
  const log = original();
  const carried = openFork({ log, count: index }, { change: 'message' });
  const { design } = useDesign.getState();
  if (isSteeringAt(log, index))
    start({ kind: 'steering', text, design, carried }, { ifNeverBegun });
  else start({ kind: 'message', text, design, keepHolder: true });
}
