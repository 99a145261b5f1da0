import { clsx } from 'clsx';
import { ChevronRight, CircleCheck, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Loss } from '../../engine/code/import/report';
import { codeImportText as text } from '../../i18n/codeImport';
import { dismissImportReport, useImportReport } from '../../store/importReport';
import { useIsWide } from '../../store/screen';
import { Button, IconButton } from '../ui/Button';

const FIRST_SHOWN = 50;
const OVER_CANVAS =
  'max-xl:absolute max-xl:inset-x-2 max-xl:top-2 max-xl:ml-auto max-xl:max-h-[calc(100%-1rem)] max-xl:max-w-96 max-xl:rounded-xl max-xl:border max-xl:shadow-float';
/** Where there is room the canvas gives way, so that no card is hidden. */
const BESIDE_CANVAS = 'xl:w-72 xl:border-l';

export default function ImportReport(): ReactElement | null {
  const report = useImportReport();
  if (!report) return null;
  const { design, files, sdks, losses } = report;
  return (
    <section
      aria-label={text.report}
      className={clsx(
        'z-20 flex flex-col bg-surface text-xs leading-5',
        OVER_CANVAS,
        BESIDE_CANVAS,
      )}
    >
      <div className="flex items-start gap-2 py-2 pr-2 pl-3">
        <div className="min-w-0 flex-1 pt-1">
          <h2 className="text-sm font-semibold">{text.report}</h2>
          <p role="status" className="text-muted">
            {text.found(design.agents.length, design.handoffs.length, design.tools.length)}{' '}
            {text.from(files, sdks)}
          </p>
        </div>
        <IconButton icon={X} size="small" label={text.dismiss} onClick={dismissImportReport} />
      </div>
      {losses.length > 0 ? (
        <Losses losses={losses} />
      ) : (
        <p className="flex items-center gap-1.5 border-t px-3 py-2">
          <CircleCheck size={14} className="text-ok" aria-hidden />
          {text.nothingLost}
        </p>
      )}
    </section>
  );
}

function Losses({ losses }: { losses: Loss[] }): ReactElement {
  const [shown, setShown] = useState(FIRST_SHOWN);
  // On a phone the open list would hide the whole canvas.
  const isWide = useIsWide();
  return (
    <details open={isWide} className="group min-h-0 overflow-y-auto border-t">
      <summary className="sticky top-0 flex cursor-pointer list-none items-center gap-1 rounded-b-xl bg-surface px-3 py-2 font-medium">
        <ChevronRight size={14} className="group-open:rotate-90" aria-hidden />
        {text.lost(losses.length)}
      </summary>
      <ul className="divide-y border-t">
        {losses.slice(0, shown).map((loss, index) => (
          <LossRow key={index} loss={loss} />
        ))}
      </ul>
      {losses.length > shown && (
        <Button variant="ghost" size="small" className="m-1" onClick={() => setShown(shown * 4)}>
          {text.more(Math.min(losses.length, shown * 4) - shown)}
        </Button>
      )}
    </details>
  );
}

function LossRow({ loss: { code, file, line, subject, detail } }: { loss: Loss }): ReactElement {
  return (
    <li className="px-3 py-2 wrap-anywhere">
      <div className="flex flex-wrap items-baseline justify-between gap-x-2">
        {subject && <span className="font-medium">{subject}</span>}
        <span className="font-mono text-2xs text-muted">{text.place(file, line)}</span>
      </div>
      <p>{text.loss[code]}</p>
      {detail && <code className="rounded bg-sunken px-1 font-mono text-2xs">{detail}</code>}
    </li>
  );
}
