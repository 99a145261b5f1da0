import { readDesign } from '../engine/design/readDesign';
import { FORMAT_VERSION, type Design } from '../engine/design/schema';
import { libraryText } from '../i18n/library';
import { chatHeaderOf, listConversations } from '../storage/conversations';
import type { ConversationHeader, DesignHeader } from '../storage/database';
import { headerOf, listDesigns } from '../storage/designs';
import { newCopy } from '../storage/workingCopy';
import { currentWork, saveCurrentWork } from './currentWork';
import { editDesign } from './editDesign';
import { findCopy, heldCopy, openNew } from './openDesign';
import { save, saveAll, unsaved } from './saving';

/** The stored list, under the work that could not be stored. The latest first. */
async function listed<Header extends { id: string }>(
  list: () => Promise<Header[]>,
  listUnsaved: () => Header[],
): Promise<Header[]> {
  await saveAll();
  const stored = await list().catch(async () => {
    // Writing then fails too, which tells the person why, and holds what is open for the list.
    await saveCurrentWork();
    return [];
  });
  const held = listUnsaved().toReversed();
  const heldIds = new Set(held.map(({ id }) => id));
  return [...held, ...stored.filter(({ id }) => !heldIds.has(id))];
}

export function allDesigns(): Promise<DesignHeader[]> {
  return listed(listDesigns, () => [...unsaved].map(headerOf));
}

export function conversationsOf(designId: string): Promise<ConversationHeader[]> {
  return listed(
    () => listConversations(designId),
    () => [...(heldCopy(designId)?.unsavedChats ?? [])].map((chat) => chatHeaderOf(designId, chat)),
  );
}

function blankDesign(): Design {
  const agent = { id: 'agent', name: libraryText.firstAgent, position: { x: 0, y: 0 } };
  const read = readDesign({ baton: FORMAT_VERSION, name: libraryText.blank, agents: [agent] });
  if (!read.ok) throw new Error('The blank design is broken.');
  return read.value;
}

export function openBlank(): void {
  openNew(blankDesign());
}

export async function renameDesign(id: string, name: string): Promise<void> {
  const copy = await findCopy(id);
  if (!copy) return;
  if (copy === currentWork()?.copy) return void editDesign((draft) => void (draft.name = name));
  copy.design = { ...copy.design, name };
  save(copy);
}

/** Without its conversations, and without the consent that its tools were given. */
export async function duplicateDesign(id: string): Promise<void> {
  const original = await findCopy(id);
  if (!original) return;
  const name = libraryText.copyOf(original.design.name);
  save(newCopy({ ...original.design, name }, original.modelsAccepted));
}
