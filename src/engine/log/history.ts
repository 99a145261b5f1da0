import type { ContextRule } from '../design/schema';
import type { Message } from '../model/model';
import { summaryNote } from './notes';

/** A message, with what is needed to decide who sees it and how. */
export type Entry = Message & {
  /** Set on turns in a group's discussion. */
  speaker?: { id: string; name: string };
  steering?: boolean;
};

/** In a discussion an agent sees its own turns whole, and only the words of the others' (G2). */
export function viewOf(entries: Entry[], agent: string): Entry[] {
  const view: Entry[] = [];
  for (const entry of entries) {
    if (!entry.speaker || entry.speaker.id === agent) view.push(entry);
    else if (entry.role === 'assistant' && entry.content.trim() !== '') {
      const content = `${entry.speaker.name}: ${entry.content}`;
      view.push({ role: 'user', origin: 'speaker', content });
    }
  }
  return view;
}

/** The user's latest message and any steering after it. */
export function latestAsk(entries: Entry[]): Entry[] {
  const isPersons = (entry: Entry): boolean => entry.role === 'user' && !entry.origin;
  const start = entries.findLastIndex((entry) => isPersons(entry) && !entry.steering);
  return entries.slice(Math.max(start, 0)).filter(isPersons);
}

export interface Passing {
  /** What the sender could see before the transfer. */
  before: Entry[];
  /** The reply that holds the transfer, and its results. Empty for an agent tool. */
  transfer: Entry[];
  /** Tells the receiver of the transfer, where the rule removes it. */
  note: Entry[];
  summary?: string;
}

/** What the receiver gets (R9). */
export function passOn(rule: ContextRule, { before, transfer, note, summary }: Passing): Entry[] {
  switch (rule.kind) {
    case 'full':
      return [...before, ...transfer];
    case 'last':
      return [...lastOf(before, rule.count), ...transfer];
    case 'text':
      return [...[...before, ...transfer].flatMap(wordsOnly), ...note];
    case 'summary': {
      const condensed: Entry = {
        role: 'user',
        origin: 'note',
        content: summaryNote(summary ?? ''),
      };
      return [condensed, ...latestAsk(before), ...note];
    }
  }
}

function lastOf(entries: Entry[], count: number): Entry[] {
  let start = Math.max(entries.length - count, 0);
  while (entries[start]?.role === 'tool') start--;
  const asked = new Set(latestAsk(entries));
  return entries.filter((entry, index) => index >= start || asked.has(entry));
}

function wordsOnly(entry: Entry): Entry[] {
  if (entry.role === 'tool' || entry.content.trim() === '') return [];
  if (entry.role === 'user') return entry.origin === 'background' ? [] : [entry];
  // Replay data holds the calls too, in the provider's own shape.
  return entry.calls.length === 0 ? [entry] : [{ ...entry, calls: [], replay: undefined }];
}

/** The history as plain text, for a model that is to read it and not to continue it. */
export function asTranscript(entries: Message[]): string {
  return entries
    .flatMap((entry) => {
      const said = entry.content === '' ? [] : [`${entry.role}: ${entry.content}`];
      const calls = entry.role === 'assistant' ? entry.calls : [];
      return [...said, ...calls.map((call) => `assistant calls ${call.name}(${call.arguments})`)];
    })
    .join('\n');
}

/** Each of `others` cancels one equal message, the earliest. */
export function without<Item extends Message>(messages: Item[], others: Item[]): Item[] {
  const counts = new Map<string, number>();
  const bump = (message: Item, by: number): number => {
    const key = JSON.stringify(message);
    const count = (counts.get(key) ?? 0) + by;
    counts.set(key, count);
    return count;
  };
  for (const other of others) bump(other, 1);
  return messages.filter((message) => bump(message, -1) < 0);
}
