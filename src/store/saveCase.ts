import { shellText } from '../i18n/shell';
import { useConversation } from './conversation';
import { showToast } from './toasts';

/** Saves the turn of this event of the open conversation as a case that expects what happened. */
export function saveCaseFromConversation(eventIndex: number): void {
  const { log } = useConversation.getState();
  import('./savedTurn')
    .then(({ saveTurn }) => saveTurn(log, eventIndex))
    .catch((error: unknown) =>
      showToast({ topic: 'cases', tone: 'error', title: shellText.crashed(String(error)) }),
    );
}
