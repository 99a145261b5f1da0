import { useState, type ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { useConversation } from '../../store/conversation';
import { showPanel } from '../../store/view';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { troubleIn } from './rows/trouble';

/** Mounted while another panel covers the chat, so that a run cannot fail there unseen. */
export function HiddenTrouble(): ReactElement | null {
  const row = useConversation(({ turns }) => turns.at(-1)?.findLast(troubleIn));
  const [alreadySeen] = useState(row);
  const isAtEnd = useConversation(({ log, length }) => length === log.events.length);
  if (!row || row.index === alreadySeen?.index || !isAtEnd) return null;
  const toChat = (
    <Button size="small" onClick={() => showPanel('chat')}>
      {shellText.panel.chat}
    </Button>
  );
  return (
    <Callout tone="error" className="mx-3 mb-1" actions={toChat}>
      {troubleIn(row)}
    </Callout>
  );
}
