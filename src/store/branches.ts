import { originalOf } from '../engine/debug/fork';
import type { Log } from '../engine/log/events';
import type { ConversationHeader } from '../storage/database';
import { currentWork } from './currentWork';
import { conversationsOf } from './library';
import { findChat, openDesign } from './openDesign';

export type Branch = ConversationHeader;

/** The open design's other conversations: the one that this was forked from, then the latest. */
export async function otherBranches(): Promise<Branch[]> {
  const work = currentWork();
  if (!work) return [];
  const original = originalOf(work.chat.log);
  const others = (await conversationsOf(work.copy.id)).filter(({ id }) => id !== work.chat.id);
  return others.toSorted((a, b) => Number(b.id === original) - Number(a.id === original));
}

export async function loadBranch(id: string): Promise<Log | undefined> {
  const work = currentWork();
  return work && (await findChat(work.copy, id))?.log;
}

export async function openBranch(id: string): Promise<void> {
  const work = currentWork();
  if (work) await openDesign(work.copy.id, id);
}
