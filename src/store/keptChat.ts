import { closeLog } from '../engine/log/closeLog';
import type { LogEvent } from '../engine/log/events';
import type { Chat, WorkingCopy } from '../storage/workingCopy';
import { stop } from './conversation';
import { showWork } from './currentWork';

/** The ends of runs that were found open. Only such a run may be going on in another tab. */
export const presumedEnds: WeakSet<LogEvent> = new WeakSet();

/** Shows a conversation that was kept on this device. A run that was cut off in it is closed. */
export function showKeptChat(copy: WorkingCopy, chat: Chat): void {
  // It may be the very one that is running.
  stop();
  for (const event of closeLog(chat.log)) presumedEnds.add(event);
  showWork(copy, chat);
}
