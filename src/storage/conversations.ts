import type { Design } from '../engine/design/schema';
import type { Read } from '../engine/input/problem';
import type { Log } from '../engine/log/events';
import type { LogFile } from '../engine/log/logFile';
import { partsOf, transact, type ConversationHeader } from './database';
import { chatOf, type Chat } from './workingCopy';

const TITLE_LENGTH = 120;

export function chatHeaderOf(designId: string, chat: Chat): ConversationHeader {
  const { events } = chat.log;
  return {
    id: chat.id,
    designId,
    title: events.find((event) => event.type === 'user')?.text.slice(0, TITLE_LENGTH) ?? '',
    isFork: events.some(({ type }) => type === 'fork'),
    count: events.length,
    updatedAt: events.at(-1)?.at ?? 0,
    revision: chat.nextRevision,
  };
}

/** The events that are not stored yet, with the designs that they name. */
export function unsavedPartOf({ log, stored }: Chat): Log {
  const events = log.events.slice(stored);
  const hashes = events.flatMap((event) => (event.type === 'design' ? event.hash : []));
  const designs = hashes.map((hash): [string, Design] => [hash, log.designs[hash] as Design]);
  return { designs: Object.fromEntries(designs), events };
}

/**
 * Stores the new events and returns how many there are in all. It writes nothing and returns
 * nothing if another tab has continued or deleted the conversation.
 */
export function appendEvents(designId: string, chat: Chat): Promise<number | undefined> {
  const header = chatHeaderOf(designId, chat);
  const { designs, events } = unsavedPartOf(chat);
  return transact('readwrite', async (tx) => {
    const before = await tx.objectStore('conversations').get(chat.id);
    const follows = (before?.count ?? 0) === chat.stored || before?.revision === header.revision;
    if (!follows || (before && before.designId !== designId)) return undefined;
    for (const entry of Object.entries(designs)) {
      await tx.objectStore('logDesigns').put(entry, [chat.id, entry[0]]);
    }
    await tx.objectStore('events').put(events, [chat.id, chat.stored]);
    await tx.objectStore('conversations').put(header);
    return header.count;
  });
}

/** The latest first. */
export async function listConversations(designId: string): Promise<ConversationHeader[]> {
  const headers = await transact('readonly', (tx) =>
    tx.objectStore('conversations').index('designId').getAll(designId),
  );
  return headers.sort((one, other) => other.updatedAt - one.updatedAt);
}

/** In the shape of a log file, and not yet checked. Empty if there is no such conversation. */
export async function loadRawLog(id: string): Promise<LogFile> {
  const [designs, runs] = await transact('readonly', (tx) =>
    Promise.all([
      tx.objectStore('logDesigns').getAll(partsOf(id)),
      tx.objectStore('events').getAll(partsOf(id)),
    ]),
  );
  return { log: 1, designs: Object.fromEntries(designs), events: runs.flat() };
}

export async function loadChat(id: string): Promise<Read<Chat>> {
  const raw = await loadRawLog(id);
  if (raw.events.length === 0) return { ok: true, value: chatOf() };
  const { readLog } = await import('../engine/log/readLog');
  const log = readLog(raw);
  return log.ok
    ? { ok: true, value: { ...chatOf(log.value), id, stored: raw.events.length } }
    : log;
}
