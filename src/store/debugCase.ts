import { nameOf } from '../engine/design/graph';
import type { Outcome } from '../engine/evals/compare';
import { tellingAttempt, type Attempt, type TestRun } from '../engine/evals/results';
import { logOfCase } from '../engine/evals/runCase';
import { askOf } from '../engine/evals/testCase';
import { causeText } from '../i18n/causes';
import { evalsText } from '../i18n/evals';
import { clip, joined } from '../i18n/pieces';
import { chatOf } from '../storage/workingCopy';
import { useConversation } from './conversation';
import { currentWork } from './currentWork';
import { showKeptChat } from './keptChat';
import { findChat } from './openDesign';
import { save } from './saving';
import { dismissToast, showToast } from './toasts';
import { showPanel, showTab, useView } from './view';

const TOPIC = 'debuggedCase';

/** A case of a run has one conversation, however often it is opened. */
export async function debugCase(run: TestRun, outcome: Outcome): Promise<void> {
  const { testCase, result } = outcome;
  const copy = currentWork()?.copy;
  if (!copy || !result.events) return;
  const attempt = result.attempts.indexOf(tellingAttempt(result) as Attempt);
  const id = [copy.id, run.startedAt, run.results.indexOf(result), attempt].join('-');
  const kept = await findChat(copy, id).catch(() => undefined);
  if (copy !== currentWork()?.copy) return;
  const chat =
    kept?.id === id ? kept : { ...chatOf(logOfCase(run.design, testCase, result.events)), id };
  showKeptChat(copy, chat);
  if (chat !== kept) save(copy, chat);
  showPanel('chat');
  showTab('design');
  showVerdict(run, outcome);
}

/** It stays for as long as it is about what is on the screen. */
function showVerdict({ design }: TestRun, { testCase, result, status }: Outcome): void {
  const causes = tellingAttempt(result)?.causes ?? [];
  const { agent, path } = testCase.expect;
  const expects = joined(
    agent !== undefined && !causes.some(({ kind }) => kind === 'agent') && nameOf(design, agent),
    evalsText.table.expects({ ...testCase.expect, path: path?.map((id) => nameOf(design, id)) }),
  );
  const lines = causes.map((cause) => causeText.explain(design, cause));
  // The notice of a case that was just kept would stand above it.
  dismissToast('cases');
  showToast({
    topic: TOPIC,
    tone: 'info',
    stays: true,
    title: joined(evalsText.status[status], clip(testCase.name || askOf(testCase))),
    lines: expects ? [evalsText.expected(expects), ...lines] : lines,
  });
  const { log } = useConversation.getState();
  const watch = (): void => {
    if (useConversation.getState().log === log && useView.getState().tab === 'design') return;
    for (const stop of watching) stop();
    dismissToast(TOPIC);
  };
  const watching = [useConversation.subscribe(watch), useView.subscribe(watch)];
}
