import { readDesign } from '../engine/design/readDesign';
import { parseJson } from '../engine/json';
import { readLog } from '../engine/log/readLog';
import { loadRawLog } from './conversations';
import type { JournalEntry } from './journal';
import type { Chat, WorkingCopy } from './workingCopy';

/** Takes over a closed page's unsaved work. A journal that cannot be read is left where it is. */
export async function recoverJournal(key: string): Promise<WorkingCopy[]> {
  const entries = parseJson(localStorage.getItem(key) ?? '[]') as unknown as JournalEntry[];
  try {
    const copies = await Promise.all(entries.map(recoverCopy));
    // Another page may have taken it over in the meantime.
    if (localStorage.getItem(key) === null) return [];
    localStorage.removeItem(key);
    return copies;
  } catch {
    return [];
  }
}

async function recoverCopy({ chats, stored, ...entry }: JournalEntry): Promise<WorkingCopy> {
  return {
    ...entry,
    design: valueOf(readDesign(entry.design)),
    stored: stored && { ...stored, design: valueOf(readDesign(stored.design)) },
    unsavedChats: new Set((await Promise.all(chats.map(recoverChat))).flat()),
  };
}

/** Nothing if the conversation has been deleted since. */
async function recoverChat(chat: Chat): Promise<Chat[]> {
  const start = chat.stored > 0 ? await loadRawLog(chat.id) : { designs: {}, events: [] };
  if (start.events.length < chat.stored) return [];
  const designs = { ...start.designs, ...chat.log.designs };
  const events = [...start.events.slice(0, chat.stored), ...chat.log.events];
  return [{ ...chat, log: valueOf(readLog({ log: 1, designs, events })) }];
}

function valueOf<Value>(read: { ok: true; value: Value } | { ok: false }): Value {
  if (!read.ok) throw new Error('The journal is damaged, or from a newer Baton.');
  return read.value;
}
