import type { Handoff } from '../design/schema';
import { sensitiveToolsGained } from '../design/sensitive';
import type { JsonObject } from '../json';
import type { ApprovalSubject } from '../log/events';
import { record, type Scope } from './scope';

export async function askApproval(scope: Scope, subject: ApprovalSubject): Promise<boolean> {
  const { world, signal } = scope.run;
  signal.throwIfAborted();
  const askedAt = world.now();
  const granted = await world.approve(subject, signal);
  record(scope, { type: 'approval', subject, granted, askedAt });
  return granted;
}

/** The person's answer to a change of holder, or nothing if it needs none (R10). */
export async function approveChange(
  scope: Scope,
  { from, to, approve }: Handoff,
  args: JsonObject = {},
): Promise<boolean | undefined> {
  if (approve === false) return undefined;
  const gains = sensitiveToolsGained(scope.run.design, from, to);
  if (!approve && gains.length === 0) return undefined;
  return askApproval(scope, { kind: 'handoff', from, to, gains, args });
}
