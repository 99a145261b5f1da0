import type { ReactElement } from 'react';
import { canvasText } from '../../i18n/canvas';
import { useConversation } from '../../store/conversation';
import { usePrompts } from '../../store/prompts';

/** What a highlighted card is doing, in words. */
export function Status({
  part,
  group,
}: {
  part: 'active' | 'delegate';
  group: boolean;
}): ReactElement {
  const waiting = usePrompts((prompts) => prompts.length > 0);
  const doing = useConversation(({ running, log, length }) => {
    if (!running) return 'active';
    if (group) return 'choosing';
    const last = log.events[length - 1];
    const inTools =
      last?.thread !== undefined || last?.type === 'reply' || last?.type === 'approval';
    return inTools ? 'usingTools' : 'replying';
  });
  const own = waiting ? 'waiting' : doing;
  return (
    <span className="absolute -top-2.5 right-3 flex items-center gap-1 rounded-full border border-ok bg-ok-soft px-2 text-2xs leading-4 font-medium text-ok before:size-1.5 before:rounded-full before:bg-ok">
      {canvasText.status[part === 'delegate' ? part : own]}
    </span>
  );
}
