import { create } from 'zustand';
import { mergeDesigns } from '../engine/design/merge';
import { savingText } from '../i18n/saving';
import { appendEvents } from '../storage/conversations';
import { newId, storageFaultOf, type StorageFault } from '../storage/database';
import { syncDesign } from '../storage/designs';
import { clearJournal, writeJournal } from '../storage/journal';
import { chatOf, newCopy, type Chat, type WorkingCopy } from '../storage/workingCopy';
import type { Store } from './store';
import { showToast } from './toasts';

/** Most writes are over long before this, and a mark that flickers with each key says nothing. */
const SLOW_AFTER_MS = 400;

/** A write copies the whole design, so a large one rests after it: a millisecond for each agent. */
const LONGEST_REST_MS = 500;

interface Saving {
  slow: boolean;
  fault?: StorageFault;
}

interface Listener {
  /** The write may have changed the copy's ids or its design. */
  afterDesign: (copy: WorkingCopy) => void;
  afterChat: (chat: Chat) => void;
}

export const useSaving: Store<Saving> = create((): Saving => ({ slow: false }));

/** Work that the database does not have yet. It stays here for as long as storing it fails. */
export const unsaved = new Set<WorkingCopy>();

/** Those that changed since their last write began. */
const due = new Set<WorkingCopy>();
let rest: Promise<void> | undefined;
let draining: Promise<void> | undefined;
let listener: Listener | undefined;

export function startSaving(given: Listener): void {
  listener = given;
  addEventListener('pagehide', () => writeJournal([...unsaved]));
  addEventListener('beforeunload', (event) => {
    if (!writeJournal([...unsaved])) event.preventDefault();
  });
}

export function save(copy: WorkingCopy, chat?: Chat): void {
  if (chat) copy.unsavedChats.add(chat);
  unsaved.add(copy);
  void saveAll();
}

/** Also tries again what has failed. Resolves when all writes have ended, one way or the other. */
export async function saveAll(): Promise<void> {
  for (const copy of unsaved) due.add(copy);
  await (draining ??= drain());
}

/** One write at a time. Changes that come in meanwhile go together into the next. */
async function drain(): Promise<void> {
  // Lets the change that called this finish, along with all that comes with it.
  await Promise.resolve();
  for (const copy of due) {
    await rest;
    due.delete(copy);
    const timer = setTimeout(() => useSaving.setState({ slow: true }), SLOW_AFTER_MS);
    try {
      await write(copy);
      if (!due.has(copy)) unsaved.delete(copy);
    } catch (error) {
      useSaving.setState({ fault: storageFaultOf(error) });
    }
    clearTimeout(timer);
  }
  draining = undefined;
  useSaving.setState({ slow: false });
  if (unsaved.size > 0) return;
  clearJournal();
  useSaving.setState({ fault: undefined });
}

async function write(copy: WorkingCopy): Promise<void> {
  await writeDesign(copy);
  listener?.afterDesign(copy);
  if (copy.stored) for (const chat of Array.from(copy.unsavedChats)) await writeChat(copy, chat);
}

async function writeDesign(copy: WorkingCopy): Promise<void> {
  const sent = { ...copy };
  const synced = await syncDesign(sent);
  if (!synced) return keepApart(copy);
  if (sent.stored && synced.revision !== sent.stored.revision) {
    const ms = Math.min(sent.design.agents.length, LONGEST_REST_MS);
    rest = new Promise((resolve) => setTimeout(resolve, ms));
  }
  if (copy.design === sent.design) copy.design = synced.design;
  else {
    // The person went on editing during the write.
    const merged = mergeDesigns(sent.design, copy.design, synced.design);
    if (!merged || merged.clashed) return keepApart(copy);
    copy.design = merged.design;
  }
  copy.modelsAccepted ||= synced.modelsAccepted;
  copy.stored = { design: synced.design, revision: synced.revision };
  copy.nextRevision = newId();
}

/** Turns the copy into a design of its own, so that neither side's work is overwritten. */
function keepApart(copy: WorkingCopy): void {
  const name = savingText.ownVersion(copy.design.name);
  const { unsavedChats } = copy;
  const apart = newCopy({ ...copy.design, name }, copy.modelsAccepted);
  Object.assign(copy, apart, { unsavedChats, stored: undefined });
  due.add(copy);
  const lines = [savingText.keptApart(name)];
  showToast({ topic: 'clash', tone: 'error', title: savingText.clashed, lines });
}

async function writeChat(copy: WorkingCopy, chat: Chat): Promise<void> {
  const count = await appendEvents(copy.id, chat);
  if (count === undefined) {
    // Another tab has the stored conversation now, so this one goes on as a conversation of its own.
    Object.assign(chat, chatOf(chat.log));
    due.add(copy);
    return;
  }
  chat.stored = count;
  chat.nextRevision = newId();
  if (count < chat.log.events.length) return;
  copy.unsavedChats.delete(chat);
  listener?.afterChat(chat);
}
