import type { ReactElement } from 'react';
import { findAgent, nameOf } from '../../../engine/design/graph';
import { handoffSpecs, handoffToolsOf } from '../../../engine/design/handoffTools';
import type { Handoff } from '../../../engine/design/schema';
import { handoffText } from '../../../i18n/inspector';
import type { Subject } from '../fields/slot';

/** Built by the same functions as the request, so it cannot differ from what is sent. */
export function HandoffPreview({ design, slot }: Subject<Handoff>): ReactElement | null {
  const sender = findAgent(design, slot.value.from);
  if (!sender) return null;
  const tools = handoffToolsOf(design, sender);
  const single = tools.style === 'single';
  const [spec] = handoffSpecs(design, tools, (edge) => single || edge === slot.value);
  const title = handoffText.preview(nameOf(design, sender.id));
  return (
    <figure aria-label={handoffText.previewLabel} className="flex flex-col gap-1">
      <figcaption className="text-xs font-medium">{title}</figcaption>
      <div className="rounded-lg bg-sunken px-2.5 py-2 text-xs leading-5 wrap-anywhere">
        <code className="font-mono font-semibold">{spec?.name}</code>
        <p className="whitespace-pre-wrap">{spec?.description}</p>
      </div>
      {single && <p className="text-xs text-muted">{handoffText.singleHint}</p>}
    </figure>
  );
}
