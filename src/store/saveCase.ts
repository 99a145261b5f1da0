import { useConversation } from './conversation';
import { reportCrash } from './intake';

/** Saves the turn of this event of the open conversation as a case that expects what happened. */
export function saveCaseFromConversation(eventIndex: number): void {
  const { log } = useConversation.getState();
  import('./savedTurn').then(({ saveTurn }) => saveTurn(log, eventIndex)).catch(reportCrash);
}
