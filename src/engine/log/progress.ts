import stringify from 'safe-stable-stringify';
import { parseJson } from '../json';
import type { ToolCall } from '../model/reply';
import type { EventOf } from './events';

const SAME_RESULT_LIMIT = 3;
const CROSSINGS_WORTH_A_SIGN = 3;

interface Crossing {
  from: string;
  to: string;
}

/** What tells a turn that gets somewhere from one that goes round (R13). */
export interface Progress {
  crossings: Crossing[];
  /** The crossings since the last progress. */
  trail: Crossing[];
  /** Made on first use, because a set for each turn would slow the reading of a long log. */
  seenCalls?: Set<string>;
}

export function freshProgress(): Progress {
  return { crossings: [], trail: [], seenCalls: undefined };
}

/** Equal for calls that differ only in spacing or in the order of their keys. */
function signature(call: ToolCall): string {
  return `${call.name} ${stringify(parseJson(call.arguments || '{}') ?? call.arguments)}`;
}

export function isNewCall(progress: Progress, call: ToolCall): boolean {
  return !progress.seenCalls?.has(signature(call));
}

export function noteSuccess(progress: Progress, call: ToolCall): void {
  if (!isNewCall(progress, call)) return;
  (progress.seenCalls ??= new Set()).add(signature(call));
  progress.trail = [];
}

export function noteCrossing(progress: Progress, crossing: Crossing): void {
  progress.crossings.push(crossing);
  progress.trail.push(crossing);
}

function sameAs({ from, to }: Crossing): (other: Crossing) => boolean {
  return (other) => other.from === from && other.to === to;
}

/** The cycle that this crossing would go round once too often, if it would. */
export function findLoop(
  { trail }: Progress,
  next: Crossing,
  maxRepeats: number,
): string[] | undefined {
  if (trail.filter(sameAs(next)).length < maxRepeats) return undefined;
  return [next.from, ...trail.slice(trail.findLastIndex(sameAs(next))).map(({ to }) => to)];
}

export function signOf({ trail, crossings }: Progress, next: Crossing): EventOf<'handoff'>['sign'] {
  const last = trail.at(-1);
  if (last?.from === next.to && last.to === next.from) return 'bounce';
  const count = crossings.filter(sameAs(next)).length + 1;
  return count >= CROSSINGS_WORTH_A_SIGN ? 'thirdCrossing' : undefined;
}

/** How many times running each call has had the same result. */
export type Streaks = ReadonlyMap<string, Streak>;
type Streak = { tool: string; length: number };

export const NO_STREAKS: Streaks = new Map();

/** A streak lives on only while every batch repeats it. */
export function extendStreaks(before: Streaks, batch: [call: ToolCall, result: string][]): Streaks {
  const after = new Map<string, Streak>();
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
