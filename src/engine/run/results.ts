import type { JsonObject } from '../json';
import type { EventOf, ResultStatus } from '../log/events';
import { variablesOf } from '../log/state';
import type { ToolCall } from '../model/reply';
import { record, type Scope } from './scope';
import { changesBetween } from './variables';

/** What a call is answered with. */
export interface Result {
  status: ResultStatus;
  content: string;
}

export function failure(status: ResultStatus, reason: string): Result {
  return { status, content: `Error: ${reason}` };
}

export function badJson(call: ToolCall): Result {
  return failure(
    'error',
    `The arguments are not a valid JSON object. Call ${call.name} again with valid JSON.`,
  );
}

export function gated(names: string[]): string {
  return `Not available until these variables are true: ${names.join(', ')}.`;
}

export const WITHHELD: Result = failure('withheld', 'Not run: this tool is withheld now.');

export const CUT_OFF: Result = failure(
  'error',
  'Not run: the reply was cut off before it was complete.',
);

export function recordResult(
  scope: Scope,
  call: ToolCall,
  result: Result,
  startedAt?: number,
): void {
  record(scope, { type: 'result', call: call.id, ...result, startedAt });
}

/** Logs those of the changes that change something. */
export function recordChanges(
  scope: Scope,
  wanted: JsonObject,
  by: EventOf<'variables'>['by'],
): void {
  if (Object.keys(wanted).length === 0) return;
  const before = variablesOf(scope.run.design, scope.thread);
  const changes = changesBetween(before, { ...before, ...wanted });
  if (Object.keys(changes).length > 0) record(scope, { type: 'variables', changes, by });
}
