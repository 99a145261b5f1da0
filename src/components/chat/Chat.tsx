import { ArrowDown } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { chatText } from '../../i18n/chat';
import { useComposer } from '../../store/composer';
import { isReplaying, useConversation } from '../../store/conversation';
import { IconButton } from '../ui/Button';
import { onDemand } from '../ui/onDemand';
import { Queue } from './Queue';
import { useFollow } from './useFollow';
import { Welcome } from './Welcome';

export const Turns = onDemand(() => import('./Turns'));

export function Chat(): ReactElement {
  const running = useConversation((conversation) => conversation.running);
  const log = useConversation((conversation) => conversation.log);
  const replayedTo = useConversation((state) => isReplaying(state) && state.length);
  const isEmpty = useConversation(({ turns }) => turns.length === 0) && replayedTo === false;
  const { viewport, content, isFollowing, toBottom } = useFollow();

  // Sending a message, a step of a replay or another conversation says that the reader is done above.
  useEffect(toBottom, [log, replayedTo, toBottom]);
  useEffect(
    () =>
      useComposer.subscribe((now, before) => {
        const opened = now.opening !== undefined && before.opening === undefined;
        if (opened || now.steering.length > before.steering.length) toBottom();
      }),
    [toBottom],
  );

  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <div
        ref={viewport}
        role="log"
        aria-label={chatText.conversation}
        aria-busy={running}
        // A live log would have a streaming reply read from its start with each new word.
        aria-live="off"
        tabIndex={0}
        className="flex-1 overflow-y-auto -outline-offset-2"
      >
        <div ref={content} className="flex flex-col gap-2.5 p-4">
          {(running || !isEmpty) && <Turns />}
          <Queue />
        </div>
      </div>
      {isEmpty && !running && <Welcome />}
      {!isFollowing && (
        <IconButton
          icon={ArrowDown}
          variant="outline"
          label={chatText.latest}
          onClick={toBottom}
          className="absolute bottom-2 left-1/2 -translate-x-1/2 rounded-full! shadow-float"
        />
      )}
    </div>
  );
}
