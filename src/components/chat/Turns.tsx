import { memo, useState, type ReactElement } from 'react';
import type { Log } from '../../engine/log/events';
import type { Row } from '../../engine/log/transcript';
import { transcriptText } from '../../i18n/transcript';
import { useConversation } from '../../store/conversation';
import { Button } from '../ui/Button';
import { Rows } from './rows/Rows';

/** A long conversation opens on its last turns, so that opening it does not take longer with age. */
const TURNS_AT_FIRST = 40;

export function Turns(): ReactElement {
  const log = useConversation((conversation) => conversation.log);
  const turns = useConversation((conversation) => conversation.turns);
  const [opened, setOpened] = useState<{ log?: Log; from: number }>({ from: 0 });
  const lastFew = Math.max(turns.length - TURNS_AT_FIRST, 0);
  if (opened.log !== log || opened.from > lastFew) setOpened({ log, from: lastFew });
  const { from } = opened;
  const earlier = Math.min(from, TURNS_AT_FIRST);

  return (
    <>
      {earlier > 0 && (
        <Button
          size="small"
          className="self-center"
          onClick={() => setOpened({ log, from: from - earlier })}
        >
          {transcriptText.showEarlier(earlier)}
        </Button>
      )}
      {turns.slice(from).map((rows, offset) => (
        <Turn key={from + offset} rows={rows} isLatest={from + offset === turns.length - 1} />
      ))}
    </>
  );
}

const Turn = memo(function Turn({ rows, isLatest }: { rows: Row[]; isLatest: boolean }) {
  return (
    <div className="flex flex-col gap-2.5 empty:hidden">
      <Rows turn={rows} thread={undefined} isLatest={isLatest} />
    </div>
  );
});
