import { namedModels } from '../engine/design/namedModels';
import { importText } from '../i18n/importing';
import type { Arrival } from '../storage/bundle';
import { readFile } from '../storage/readFile';
import { chatOf, newCopy } from '../storage/workingCopy';
import { show, type Current } from './current';
import { describeProblems, describeRefusal, reportRefusal } from './refusals';
import { save } from './saving';
import { showToast } from './toasts';

interface Outcome {
  name: string;
  arrivals: Arrival[];
  problems: string[];
}

/** Keeps each as a new design, with a new id and no trust, and shows the first. */
export function adopt(arrivals: Arrival[]): void {
  // Backwards, so that the first is also the latest in the list.
  const first = arrivals.toReversed().map(keep).at(-1);
  if (first) show(first.copy, first.chat);
}

function keep({ design, logs }: Arrival): Current {
  const designs = [design, ...logs.flatMap((log) => Object.values(log.designs))];
  const copy = newCopy(
    design,
    designs.every((each) => namedModels(each).length === 0),
  );
  const chats = logs.filter(({ events }) => events.length > 0).map((log) => chatOf(log));
  for (const chat of chats.toReversed()) copy.unsavedChats.add(chat);
  save(copy);
  return { copy, chat: chats[0] ?? chatOf() };
}

export async function importDesignFiles(files: File[]): Promise<void> {
  const outcomes: Outcome[] = [];
  for (const file of files) outcomes.push(await outcomeOf(file));
  const arrivals = outcomes.flatMap((outcome) => outcome.arrivals);
  adopt(arrivals);
  report(outcomes.filter(({ problems }) => problems.length > 0));
  if (arrivals.length > 1) {
    const title = importText.imported(arrivals.length);
    showToast({ topic: 'imported', tone: 'info', title, lines: [importText.whereToFind] });
  }
}

async function outcomeOf(file: File): Promise<Outcome> {
  const { name } = file;
  const read = await readFile(file);
  if (read.ok) {
    return { name, arrivals: read.value.arrivals, problems: describeProblems(read.value.skipped) };
  }
  return { name, arrivals: [], problems: describeRefusal(read) };
}

function report(refused: Outcome[]): void {
  const [first] = refused;
  if (!first) return;
  if (refused.length === 1) {
    const title = first.arrivals.length > 0 ? importText.partlyRefused : importText.refused;
    return reportRefusal(title(first.name), first.problems);
  }
  const lines = refused.map(({ name, problems }) => importText.inFile(name, problems[0] ?? ''));
  reportRefusal(importText.severalRefused(refused.length), lines);
}
