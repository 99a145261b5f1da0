import { useConversation } from './conversation';
import { reportCrash } from './crash';

/** Saves the turn of this event of the open conversation as a case that expects what happened. */
export function saveCaseFromConversation(eventIndex: number): void {
  const { log } = useConversation.getState();
  import('./caseFromTurn').then(({ saveTurn }) => saveTurn(log, eventIndex)).catch(reportCrash);
}
