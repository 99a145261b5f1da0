import { unsavedPartOf } from './conversations';
import { newId } from './database';
import { storedKeys } from './preferences';
import type { Chat, WorkingCopy } from './workingCopy';

// A page that is closing cannot wait for IndexedDB. So what is not stored yet goes to localStorage,
// which is synchronous, and the next page to open takes it from there.

const PREFIX = 'baton.unsaved.';
const OWN_KEY = PREFIX + newId();

/** A working copy whose chats hold only the events that follow the stored ones. */
export type JournalEntry = Omit<WorkingCopy, 'unsavedChats'> & { chats: Chat[] };

let written = false;

/** Says whether the work fitted. */
export function writeJournal(copies: WorkingCopy[]): boolean {
  if (copies.length === 0) return true;
  const entries = copies.map(({ unsavedChats, ...copy }): JournalEntry => ({
    ...copy,
    chats: [...unsavedChats].map((chat) => ({ ...chat, log: unsavedPartOf(chat) })),
  }));
  try {
    localStorage.setItem(OWN_KEY, JSON.stringify(entries));
    written = true;
    return true;
  } catch {
    return false;
  }
}

/** For a page that stayed open after all. */
export function clearJournal(): void {
  if (written) localStorage.removeItem(OWN_KEY);
  written = false;
}

/** The keys of the journals that pages have left behind. */
export function findJournals(): string[] {
  return storedKeys(PREFIX);
}
