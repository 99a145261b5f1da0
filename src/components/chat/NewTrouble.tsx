import type { ReactElement } from 'react';
import type { Row } from '../../engine/log/transcript';
import { shellText } from '../../i18n/shell';
import { isReplaying, useConversation } from '../../store/conversation';
import { showPanel } from '../../store/view';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { troubleIn } from './rows/trouble';

/** The latest turn's trouble, unless it is among the rows that were seen. */
export default function NewTrouble({ seen }: { seen: Row[] | undefined }): ReactElement | null {
  const row = useConversation(({ turns }) => turns.at(-1)?.findLast(troubleIn));
  const alreadySeen = seen?.findLast(troubleIn);
  const replaying = useConversation(isReplaying);
  if (!row || row.index === alreadySeen?.index || replaying) return null;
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
