import { type ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { useConversation } from '../../store/conversation';

export function Timeline(): ReactElement {
  const isEmpty = useConversation(({ log }) => log.events.length === 0);
  const empty = (
    <>
      <h2 className="flex h-11 shrink-0 items-center border-b px-4 font-semibold">
        {shellText.panel.timeline}
      </h2>
      <p className="m-auto max-w-md p-4 text-center text-muted">
        {isEmpty && shellText.emptyTimeline}
      </p>
    </>
  );
  return (
    <section
      aria-label={shellText.panel.timeline}
      className="@container flex min-h-0 flex-1 flex-col"
    >
      {empty}
    </section>
  );
}
