import type { Problem } from '../engine/input/problem';
import { importText } from '../i18n/importing';
import { problemText } from '../i18n/problems';
import type { NoText } from '../storage/readFile';
import { dismissToast, showToast, useToasts } from './toasts';

const TOPIC = 'import';
const MOST_LINES = 8;

export function describeProblems(problems: Problem[] = []): string[] {
  return problems.map(problemText.placeAndCause);
}

export function describeRefusal(refusal: { problems: Problem[] } | NoText): string[] {
  return 'fault' in refusal ? [importText[refusal.fault]] : describeProblems(refusal.problems);
}

/** For a file or a link. It stays until it is dismissed, or the next one arrives. */
export function reportRefusal(title: string, all: string[]): void {
  const more = all.length - MOST_LINES;
  const lines = more > 0 ? [...all.slice(0, MOST_LINES), importText.more(more)] : all;
  // A topic each, so that no refusal in a batch of files hides another.
  showToast({ topic: `${TOPIC} ${title}`, tone: 'error', title, lines });
}

export function clearRefusal(): void {
  for (const { topic } of useToasts.getState())
    if (topic.split(' ')[0] === TOPIC) dismissToast(topic);
}

export function reportUnreadable(what: 'design' | 'conversation', problems: Problem[]): void {
  const lines = [...describeProblems(problems), importText.leftAlone];
  showToast({ topic: 'unreadable', tone: 'error', title: importText.unreadable[what], lines });
}
