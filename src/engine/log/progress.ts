import stringify from 'safe-stable-stringify';
import { edgeKey } from '../design/graph';
import { parseJson } from '../json';
import type { ToolCall } from '../model/reply';
import type { EventOf } from './events';

const SAME_RESULT_LIMIT = 3;
const CROSSINGS_WORTH_A_SIGN = 3;

export interface Step {
  from: string;
  to: string;
}

/** What tells a turn that gets somewhere from one that goes round (R13). */
export interface Progress {
  /** The crossings since the last progress. */
  trail: Step[];
  crossings: Map<string, number>;
  seenCalls: Set<string>;
}

export function freshProgress(): Progress {
  return { trail: [], crossings: new Map(), seenCalls: new Set() };
}

/** Equal for calls that differ only in spacing or in the order of their keys. */
function signature(call: ToolCall): string {
  return `${call.name} ${stringify(parseJson(call.arguments || '{}') ?? call.arguments)}`;
}

export function isNewCall(progress: Progress, call: ToolCall): boolean {
  return !progress.seenCalls.has(signature(call));
}

export function noteSuccess(progress: Progress, call: ToolCall): void {
  if (!isNewCall(progress, call)) return;
  progress.seenCalls.add(signature(call));
  progress.trail = [];
}

export function noteCrossing(progress: Progress, { from, to }: Step): void {
  const key = edgeKey(from, to);
  progress.crossings.set(key, (progress.crossings.get(key) ?? 0) + 1);
  progress.trail.push({ from, to });
}

/** The cycle that this step would go round once too often, if it would. */
export function findLoop(trail: Step[], step: Step, maxRepeats: number): string[] | undefined {
  const isSame = ({ from, to }: Step): boolean => from === step.from && to === step.to;
  if (trail.filter(isSame).length < maxRepeats) return undefined;
  return [step.from, ...trail.slice(trail.findLastIndex(isSame)).map(({ to }) => to)];
}

export function signOf(
  { trail, crossings }: Progress,
  { from, to }: Step,
): EventOf<'handoff'>['sign'] {
  const last = trail.at(-1);
  if (last?.from === to && last.to === from) return 'bounce';
  const count = (crossings.get(edgeKey(from, to)) ?? 0) + 1;
  return count >= CROSSINGS_WORTH_A_SIGN ? 'thirdCrossing' : undefined;
}

/** How many times running each call has had the same result. */
export type Streaks = Map<string, { tool: string; length: number }>;

/** A streak lives on only while every batch repeats it. */
export function extendStreaks(before: Streaks, batch: [call: ToolCall, result: string][]): Streaks {
  const after: Streaks = new Map();
  for (const [call, result] of batch) {
    const key = `${signature(call)} ${result}`;
    const length = ((after.get(key) ?? before.get(key))?.length ?? 0) + 1;
    after.set(key, { tool: call.name, length });
  }
  return after;
}

export function stuckTool(streaks: Streaks): string | undefined {
  return [...streaks.values()].find(({ length }) => length >= SAME_RESULT_LIMIT)?.tool;
}
