import type { Design } from '../engine/design/schema';
import type { Read } from '../engine/input/problem';
import { listConversations, loadChat } from '../storage/conversations';
import { loadCopy } from '../storage/designs';
import { newCopy, type Chat, type WorkingCopy } from '../storage/workingCopy';
import { currentWork, showWork } from './currentWork';
import { save, unsaved } from './saving';

/** Keeps one of the person's own, or one that came with Baton, as a new design and shows it. */
export function openNew(design: Design): void {
  const copy = newCopy(design, true);
  showWork(copy);
  save(copy);
}

/** The design as this tab has it in memory, where it may be ahead of the database. */
export function heldCopy(id: string): WorkingCopy | undefined {
  return [currentWork()?.copy, ...unsaved].find((copy) => copy?.id === id);
}

/** This tab's copy of a design, else the stored one. Says so if that cannot be read. */
export async function findCopy(id: string): Promise<WorkingCopy | undefined> {
  return heldCopy(id) ?? (await ifReadable('design', await loadCopy(id)));
}

export async function findChat(copy: WorkingCopy, id: string): Promise<Chat | undefined> {
  const held = [currentWork()?.chat, ...copy.unsavedChats].find((chat) => chat?.id === id);
  // A design that was never stored has no stored chats, and the database may be out of reach.
  return held ?? (copy.stored && (await ifReadable('conversation', await loadChat(id))));
}

/** With the given conversation, or else its latest. Says whether it opened. */
export async function openDesign(id: string, chatId?: string): Promise<boolean> {
  const copy = await findCopy(id);
  if (!copy) return false;
  const wanted = chatId ?? (await latestChatOf(copy));
  const chat = wanted === undefined ? undefined : await findChat(copy, wanted);
  // Closing a run takes the log's reducer, which a first screen without a conversation can do without.
  if (chat?.log.events.length) (await import('./keptChat')).showKeptChat(copy, chat);
  else showWork(copy, chat);
  return true;
}

async function latestChatOf(copy: WorkingCopy): Promise<string | undefined> {
  const latestUnsaved = [...copy.unsavedChats].at(-1);
  if (latestUnsaved || !copy.stored) return latestUnsaved?.id;
  return (await listConversations(copy.id))[0]?.id;
}

async function ifReadable<Value>(
  what: 'design' | 'conversation',
  read: Read<Value> | undefined,
): Promise<Value | undefined> {
  if (!read || read.ok) return read?.value;
  const { reportUnreadable } = await import('./refusals');
  reportUnreadable(what, read.problems);
  return undefined;
}
