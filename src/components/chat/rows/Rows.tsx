import type { ReactElement } from 'react';
import type { Row } from '../../../engine/log/transcript';
import { Callout } from '../../ui/Callout';
import { CallLine } from './CallLine';
import { EventLine } from './EventLine';
import { HandoffLine } from './HandoffLine';
import { Reply } from './Reply';
import { Selectable } from './Selectable';
import { troubleIn } from './trouble';

interface RowsProps {
  turn: Row[];
  thread: string | undefined;
  /** Only the latest turn raises alerts and offers actions. Older ones are a record. */
  isLatest: boolean;
}

export function Rows({ turn, thread, isLatest }: RowsProps): ReactElement[] {
  const rows = turn.filter((row) => row.thread === thread);
  const threads = new Set(turn.map((row) => row.thread));
  const lastRequest = rows.findLast((row) => row.kind === 'reply');

  const lineOf = (row: Row): ReactElement => {
    const isPast = !isLatest || row.index < (lastRequest?.index ?? 0);
    switch (row.kind) {
      case 'reply':
        return <Reply row={row} isPast={isPast} />;
      case 'handoff':
        return <HandoffLine row={row} />;
      case 'event':
        return <EventLine row={row} isLatest={isLatest} isPast={isPast} />;
      case 'call': {
        const { id } = row.call;
        if (!threads.has(id)) return <CallLine row={row} />;
        // The row is closed at first, and what went wrong inside must not hide in it.
        const trouble = turn.findLast((inner) => inner.thread === id && troubleIn(inner));
        return (
          <>
            <CallLine row={row} inside={<Rows turn={turn} thread={id} isLatest={false} />} />
            {trouble && isLatest && (
              <Callout tone="error" className="ml-8">
                {troubleIn(trouble)}
              </Callout>
            )}
          </>
        );
      }
    }
  };

  return rows.map((row) => (
    <Selectable key={row.kind === 'call' ? `${row.index} ${row.call.id}` : row.index} row={row}>
      {lineOf(row)}
    </Selectable>
  ));
}
