import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '../../../engine/design/graph';
import type { HandoffRow } from '../../../engine/log/transcript';
import { chatText } from '../../../i18n/chat';
import { joined } from '../../../i18n/pieces';
import { transcriptText } from '../../../i18n/transcript';
import { onDemand } from '../../ui/onDemand';
import { Disclosure } from '../../ui/Disclosure';

const HandoffDetails = onDemand(() => import('./HandoffDetails'));

export function HandoffLine({ row }: { row: HandoffRow }): ReactElement {
  const { event, number, design } = row;
  const { from, to, sign, via } = event;
  const mark = via === 'fallback' ? transcriptText.fallback : sign && transcriptText.sign[sign];
  const summary = (
    <>
      <span
        className={clsx(
          'min-w-6 shrink-0 rounded-full border px-1.5 text-center text-2xs leading-5 font-medium empty:hidden',
          mark
            ? 'border-warn-line bg-warn-soft text-warn'
            : 'border-transparent bg-accent-solid text-white',
        )}
      >
        {[number, mark].filter(Boolean).join(' ')}
      </span>{' '}
      <span className="max-w-[30%] shrink-0 truncate font-semibold">{nameOf(design, from)}</span>{' '}
      <ArrowRight
        size={13}
        role="img"
        aria-label={transcriptText.to}
        className="shrink-0 text-muted"
      />{' '}
      <span className="max-w-[30%] shrink-0 truncate font-semibold">{nameOf(design, to)}</span>{' '}
      <span className="truncate text-muted">{remarkOn(event)}</span>
      <span className="flex-1 border-t" />
    </>
  );
  return (
    <Disclosure summary={summary}>
      <HandoffDetails row={row} />
    </Disclosure>
  );
}

function remarkOn({ via, sign, approved, context }: HandoffRow['event']): string {
  if (via !== 'edge') return transcriptText.via[via];
  if (sign) return transcriptText.signHint[sign];
  return joined(chatText.context(context), approved && transcriptText.approved);
}
