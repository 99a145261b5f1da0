import { clsx } from 'clsx';
import { Check, ShieldAlert, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { isDanger, type Finding } from '../../engine/design/checks/finding';
import { checksText } from '../../i18n/checks';
import { useChecks } from '../../store/checks';
import { Button } from '../ui/Button';
import { FindingRow } from './FindingRow';

const SHOWN_AT_A_TIME = 50;

function lookOf(worst: Finding | undefined): { Icon: LucideIcon; colours: string } {
  if (!worst) return { Icon: Check, colours: 'bg-surface text-muted' };
  if (!isDanger(worst)) return { Icon: TriangleAlert, colours: 'bg-surface text-warn' };
  return { Icon: ShieldAlert, colours: 'border-danger-line bg-danger-soft text-danger' };
}

export default function ChecksPill(): ReactElement {
  const { design, findings } = useChecks();
  const [open, setOpen] = useState(false);
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  const pill = useRef<HTMLButtonElement>(null);
  const id = useId();
  const [worst] = findings;
  const { Icon, colours } = lookOf(worst);

  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !open) return;
    event.stopPropagation();
    setOpen(false);
    pill.current?.focus();
  };

  return (
    <div role="presentation" className="contents" onKeyDown={closeOnEscape}>
      {/* The button's name leaves out the finding, which could hold any other control's name. */}
      <button
        ref={pill}
        type="button"
        aria-label={checksText.count(findings.length)}
        aria-describedby={worst && !open ? `${id}-worst` : undefined}
        aria-expanded={open}
        aria-controls={open ? id : undefined}
        onClick={() => setOpen(!open)}
        className={clsx(
          'order-last flex h-8 max-w-[min(28rem,62%)] shrink-0 items-center gap-1.5 rounded-lg border px-2.5 text-xs shadow-card hover:border-line-strong',
          colours,
        )}
      >
        <Icon size={14} aria-hidden className="shrink-0" />
        <span className="shrink-0 font-medium">{checksText.count(findings.length)}</span>
        {worst && !open && (
          <span
            id={`${id}-worst`}
            className="truncate max-md:hidden [@container(height<416px)]:hidden"
          >
            {checksText.finding(worst, design)}
          </span>
        )}
      </button>
      {open && (
        <section
          id={id}
          aria-label={checksText.title}
          className="max-h-[26rem] min-h-0 w-[28rem] max-w-full overflow-y-auto rounded-xl border bg-surface text-xs shadow-float"
        >
          {!worst && <p className="p-3 leading-5 text-muted">{checksText.allClear}</p>}
          <ul className="divide-y">
            {findings.slice(0, shown).map((finding, index) => (
              <FindingRow
                key={index}
                finding={finding}
                design={design}
                onFixed={() => pill.current?.focus()}
              />
            ))}
          </ul>
          {findings.length > shown && (
            <Button
              variant="ghost"
              size="small"
              className="m-1"
              onClick={() => setShown(shown * 4)}
            >
              {checksText.more(findings.length - shown)}
            </Button>
          )}
        </section>
      )}
    </div>
  );
}
