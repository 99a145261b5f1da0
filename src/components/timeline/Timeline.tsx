import type { ReactElement } from 'react';
import { shellText } from '../../i18n/shell';
import { useConversation } from '../../store/conversation';
import { onDemand } from '../ui/onDemand';

export const TimelineBody = onDemand(() => import('./TimelineBody'));

export function Timeline(): ReactElement {
  const hasSteps = useConversation(({ log }) =>
    log.events.some(({ type }) => type === 'user' || type === 'blocked'),
  );
  const heading = (
    <h2 className="flex h-11 shrink-0 items-center border-b px-4 font-semibold">
      {shellText.panel.timeline}
    </h2>
  );
  return (
    <section
      aria-label={shellText.panel.timeline}
      className="@container flex min-h-0 flex-1 flex-col"
    >
      {hasSteps ? (
        <TimelineBody meanwhile={heading} />
      ) : (
        <>
          {heading}
          <p className="m-auto max-w-md p-4 text-center text-muted">{shellText.emptyTimeline}</p>
        </>
      )}
    </section>
  );
}
