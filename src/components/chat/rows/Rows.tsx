import type { ReactElement } from 'react';
import type { Row } from '../../../engine/log/transcript';
import { CallLine } from './CallLine';
import { EventLine } from './EventLine';
import { HandoffLine } from './HandoffLine';
import { Reply } from './Reply';

interface RowsProps {
  turn: Row[];
  thread: string | undefined;
  /** Only the latest turn raises alerts and offers actions. Older ones are a record. */
  isLatest: boolean;
}

export function Rows({ turn, thread, isLatest }: RowsProps): ReactElement[] {
  const rows = turn.filter((row) => row.thread === thread);
  const lastRequest = rows.findLast((row) => row.kind === 'reply');
  const isPast = (row: Row): boolean => !isLatest || row.index < (lastRequest?.index ?? 0);

  return rows.map((row) => {
    switch (row.kind) {
      case 'reply':
        return <Reply key={row.index} row={row} isPast={isPast(row)} />;
      case 'handoff':
        return <HandoffLine key={row.index} row={row} />;
      case 'event':
        return <EventLine key={row.index} row={row} isLatest={isLatest} isPast={isPast(row)} />;
      case 'call': {
        const hasInside = turn.some((other) => other.thread === row.call.id);
        const inside = hasInside ? (
          <Rows turn={turn} thread={row.call.id} isLatest={false} />
        ) : undefined;
        return <CallLine key={`${row.index} ${row.call.id}`} row={row} inside={inside} />;
      }
    }
  });
}
