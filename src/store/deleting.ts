import { create } from 'zustand';
import { removeConversation, removeDesign, type PutBack } from '../storage/removal';
import { forgetConsent } from './consent';
import { currentWork, showWork } from './currentWork';
import { allDesigns, openBlank } from './library';
import { findCopy, heldCopy, openDesign } from './openDesign';
import { save, saveAll, unsaved } from './saving';
import type { Store } from './store';

export interface Deleted {
  id: string;
  title: string;
  /** For a conversation, the design that it belongs to. */
  of?: string;
  putBack: PutBack;
}

/** The latest first. They are gone from the disk, so they last as long as the page. */
export const useDeleted: Store<Deleted[]> = create((): Deleted[] => []);

function remember(deleted: Deleted): void {
  const all = useDeleted.getState();
  // A double click deletes twice, and only the first time takes anything.
  const earlier = all.find(({ id }) => id === deleted.id);
  const putBack = (): Promise<void> => deleted.putBack().then(earlier?.putBack);
  useDeleted.setState([{ ...deleted, putBack }, ...all.filter((each) => each !== earlier)], true);
}

export async function bringBack(deleted: Deleted): Promise<void> {
  await deleted.putBack();
  useDeleted.setState((all) => all.filter((each) => each !== deleted), true);
}

export async function deleteDesign(id: string, title: string): Promise<void> {
  const wasOpen = id === currentWork()?.copy.id;
  if (wasOpen) await openAnotherThan(id);
  await saveAll();
  const held = heldCopy(id);
  const restore = held && !held.stored ? undefined : await removeDesign(id);
  if (held) unsaved.delete(held);
  // Now, because a page that closes gets no later chance. Tools that come back ask again.
  forgetConsent(id);
  const putBack = async (): Promise<void> => {
    await restore?.();
    if (held) save(held);
    if (wasOpen) await openDesign(id);
  };
  remember({ id, title, putBack });
}

async function openAnotherThan(id: string): Promise<void> {
  for (const other of await allDesigns()) {
    if (other.id !== id && (await openDesign(other.id))) return;
  }
  openBlank();
}

/** A conversation of the open design. */
export async function deleteConversation(id: string, title: string): Promise<void> {
  const work = currentWork();
  if (!work) return;
  const { copy } = work;
  const wasOpen = id === work.chat.id;
  if (wasOpen) showWork(copy);
  await saveAll();
  const held = [...copy.unsavedChats].find((chat) => chat.id === id);
  const restore = held?.stored === 0 ? undefined : await removeConversation(id);
  if (held) copy.unsavedChats.delete(held);
  const of = copy.id;
  const putBack = async (): Promise<void> => {
    await restore?.();
    // The design may have been left and loaded anew since.
    if (held) save((await findCopy(of)) ?? copy, held);
    if (wasOpen) await openDesign(of, id);
  };
  remember({ id, title, of, putBack });
}
