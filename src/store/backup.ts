import { writeLog } from '../engine/log/shareLog';
import { bundleOf } from '../storage/bundle';
import { loadRawLog } from '../storage/conversations';
import { loadRawDesign } from '../storage/designs';
import { download, jsonFile } from '../storage/download';
import { allDesigns, conversationsOf } from './library';
import { heldCopy } from './openDesign';

/** Downloads every design and conversation: stored or not, and readable by this version or not. */
export async function exportEverything(): Promise<void> {
  const designs = [];
  for (const { id } of await allDesigns()) {
    const held = heldCopy(id);
    const conversations = [];
    for (const header of await conversationsOf(id)) {
      const chat = [...(held?.unsavedChats ?? [])].find((each) => each.id === header.id);
      conversations.push(chat ? writeLog(chat.log) : await loadRawLog(header.id));
    }
    designs.push({ design: held?.design ?? (await loadRawDesign(id))[1], conversations });
  }
  const day = new Date().toISOString().slice(0, 10);
  download(`baton-backup-${day}.json`, jsonFile(bundleOf(designs)));
}
