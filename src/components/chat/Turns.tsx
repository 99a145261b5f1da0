import { clsx } from 'clsx';
import { ListChecks } from 'lucide-react';
import { memo, useState, type ReactElement, type ReactNode } from 'react';
import type { Log } from '../../engine/log/events';
import type { Row } from '../../engine/log/transcript';
import { transcriptText } from '../../i18n/transcript';
import { isReplaying, useConversation } from '../../store/conversation';
import { useDebugger } from '../../store/debugger';
import { saveCaseFromConversation } from '../../store/saveCase';
import { useView } from '../../store/view';
import { Button, IconButton } from '../ui/Button';
import { ReplayMark } from './ReplayMark';
import { Rows } from './rows/Rows';

/** A long conversation opens on its last turns, so that opening it does not take longer with age. */
const TURNS_AT_FIRST = 40;
const TURNS_A_SHEET = 10;

export default function Turns(): ReactElement {
  const log = useConversation((conversation) => conversation.log);
  const turns = useConversation((conversation) => conversation.turns);
  const replaying = useConversation(isReplaying);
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
      {replaying && <ReplayMark />}
      {earlier > 0 && (
        <Button
          size="small"
          className="self-center"
          onClick={() => setOpened({ log, from: from - earlier })}
        >
          {transcriptText.showEarlier(earlier)}
        </Button>
      )}
      {sheetsOf(from, turns.length).map(([start, end]) => (
        <Sheet key={Math.floor(start / TURNS_A_SHEET)} isOld={turns.length - end >= TURNS_A_SHEET}>
          {turns.slice(start, end).map((rows, offset) => (
            <Turn key={start + offset} rows={rows} isLatest={start + offset === turns.length - 1} />
          ))}
        </Sheet>
      ))}
    </>
  );
}

/** Sheets end at fixed turns, so that no turn ever moves to another one. */
function sheetsOf(from: number, to: number): [start: number, end: number][] {
  const sheets: [number, number][] = [];
  for (let start = from - (from % TURNS_A_SHEET); start < to; start += TURNS_A_SHEET)
    sheets.push([Math.max(start, from), Math.min(start + TURNS_A_SHEET, to)]);
  return sheets;
}

/** The browser skips an old one while it is out of sight. The padding keeps a selection's mark whole. */
function Sheet({ isOld, children }: { isOld: boolean; children: ReactNode }): ReactElement {
  return (
    <div
      className={clsx(
        '-mx-4 -my-1.25 flex flex-col gap-2.5 px-4 py-1.25 [contain-intrinsic-size:auto_100rem]',
        isOld && '[content-visibility:auto]',
      )}
    >
      {children}
    </div>
  );
}

const Turn = memo(function Turn({ rows, isLatest }: { rows: Row[]; isLatest: boolean }) {
  return (
    <div className="group/turn relative flex flex-col gap-2.5">
      <Rows turn={rows} thread={undefined} isLatest={isLatest} />
      <KeepCase rows={rows} isLatest={isLatest} />
    </div>
  );
});

/** In the free corner beside the person's message, once its turn has ended. */
function KeepCase({ rows, isLatest }: { rows: Row[]; isLatest: boolean }): ReactElement | null {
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
      className={clsx(
        'absolute top-1.5 -left-0.5 text-muted group-hover/turn:opacity-100 focus-visible:opacity-100 pointer-coarse:opacity-100',
        !isLatest && 'opacity-0',
      )}
    />
  );
}
