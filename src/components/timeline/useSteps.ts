import { Steps } from '../../engine/debug/steps';
import type { Log } from '../../engine/log/events';
import { memoByIdentity } from '../../engine/memo';
import { useConversation } from '../../store/conversation';

const stepsOf = memoByIdentity((log: Log) => new Steps(log));

/** The steps grow in place, so what shows them must not be memoised on their identity. */
export function useSteps(): Steps {
  const log = useConversation((conversation) => conversation.log);
  useConversation((conversation) => conversation.log.events.length);
  return stepsOf(log).catchUp();
}
