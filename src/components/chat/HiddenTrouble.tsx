import { useState, type ReactElement } from 'react';
import { useConversation } from '../../store/conversation';
import { onDemand } from '../ui/onDemand';

const NewTrouble = onDemand(() => import('./NewTrouble'));

/** Mounted while another panel covers the chat, so that a run cannot fail there unseen. */
export function HiddenTrouble(): ReactElement {
  const [seen] = useState(() => useConversation.getState().turns.at(-1));
  return <NewTrouble seen={seen} />;
}
