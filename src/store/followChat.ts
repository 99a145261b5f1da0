import { loadChat } from '../storage/conversations';
import { isReplaying, useConversation } from './conversation';
import { currentWork } from './currentWork';
import { useDebugger } from './debugger';
import { showKeptChat } from './keptChat';

/** Shows the turns that another tab has added to the open conversation, unless it is in use here. */
export async function followChat(id: string): Promise<void> {
  const latest = await loadChat(id);
  const work = currentWork();
  if (!latest.ok || work?.chat.id !== id || latest.value.stored <= work.chat.stored) return;
  const conversation = useConversation.getState();
  const isInUse =
    conversation.running ||
    isReplaying(conversation) ||
    useDebugger.getState().selected ||
    work.copy.unsavedChats.has(work.chat);
  if (!isInUse) showKeptChat(work.copy, latest.value);
}
