import { ListChecks } from 'lucide-react';
import { memo, useState, type ReactElement } from 'react';
import type { Log } from '../../engine/log/events';
import type { Row } from '../../engine/log/transcript';
import { transcriptText } from '../../i18n/transcript';
import { useConversation } from '../../store/conversation';
import { useDebugger } from '../../store/debugger';
import { saveCaseFromConversation } from '../../store/saveCase';
import { useView } from '../../store/view';
import { Button, IconButton } from '../ui/Button';
import { Rows } from './rows/Rows';

/** A long conversation opens on its last turns, so that opening it does not take longer with age. */
const TURNS_AT_FIRST = 40;

export default function Turns(): ReactElement {
  const log = useConversation((conversation) => conversation.log);
  const turns = useConversation((conversation) => conversation.turns);
  const [opened, setOpened] = useState<{ log?: Log; from: number }>({ from: 0 });
  const lastFew = Math.max(turns.length - TURNS_AT_FIRST, 0);
  if (opened.log !== log || opened.from > lastFew) setOpened({ log, from: lastFew });
  const selected = useDebugger((state) => state.selected?.from);
  const isAbove =
    selected !== undefined && selected < (turns[opened.from]?.[0]?.index ?? 0) && opened.from > 0;
  if (isAbove)
    setOpened({
      log,
      from: Math.max(
        turns.findLastIndex(([first]) => first && first.index <= selected),
        0,
      ),
    });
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

/** The browser skips older turns while they are out of sight. The padding keeps a selection's mark whole. */
const Turn = memo(function Turn({ rows, isLatest }: { rows: Row[]; isLatest: boolean }) {
  return (
    <div className="group/turn relative -mx-4 -my-1.25 flex flex-col gap-2.5 px-4 py-1.25 [contain-intrinsic-size:auto_10rem] nth-last-[n+20]:[content-visibility:auto]">
      <Rows turn={rows} thread={undefined} isLatest={isLatest} />
      <KeepCase rows={rows} />
    </div>
  );
});

/** In the free corner beside the person's message, once its turn has ended. */
function KeepCase({ rows }: { rows: Row[] }): ReactElement | null {
  const readOnly = useView((view) => view.readOnly);
  const [first] = rows;
  const isOpenedByMessage = first?.kind === 'event' && first.event.type === 'user';
  const hasEnded = rows.some(
    (row) => row.kind === 'event' && row.event.type === 'end' && row.thread === undefined,
  );
  if (readOnly || !isOpenedByMessage || !hasEnded) return null;
  return (
    <IconButton
      icon={ListChecks}
      size="small"
      label={transcriptText.keepCase}
      onClick={() => saveCaseFromConversation(first.index)}
      className="absolute top-2.75 left-3.5 text-muted opacity-0 group-last/turn:opacity-100 group-hover/turn:opacity-100 focus-visible:opacity-100 pointer-coarse:opacity-100"
    />
  );
}
