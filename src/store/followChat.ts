import { loadChat } from '../storage/conversations';
import { isReplaying, useConversation } from './conversation';
import { currentWork, showWork } from './currentWork';
import { useDebugger } from './debugger';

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
  if (!isInUse) showWork(work.copy, latest.value);
}
