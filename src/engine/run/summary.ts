import type { ContextRule } from '../design/schema';
import { callModel } from './callModel';
import { hasSpareCall, record, type Scope } from './scope';

export interface Context {
  context?: ContextRule;
  summary?: string;
}

/** Has the sender write the summary that a rule calls for. Failing that, everything is passed on. */
export async function prepareContext(
  scope: Scope,
  sender: string,
  to: string,
  context?: ContextRule,
): Promise<Context> {
  if (context?.kind !== 'summary') return { context };
  const reply = hasSpareCall(scope.run)
    ? await callModel(scope, sender, { kind: 'summary', to })
    : undefined;
  const summary = reply?.finish === 'complete' ? reply.text.trim() : '';
  if (summary !== '') return { context, summary };
  record(scope, {
    type: 'notice',
    notice: { kind: 'summaryFailed', agent: sender, detail: reply?.failure?.detail ?? '' },
  });
  return { context: { kind: 'full' } };
}
