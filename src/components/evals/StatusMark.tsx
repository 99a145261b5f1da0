import { clsx } from 'clsx';
import {
  CircleCheck,
  CircleDashed,
  CircleX,
  CloudAlert,
  Dices,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { Status } from '../../engine/evals/results';
import { evalsText } from '../../i18n/evals';

export const STATUS_LOOKS: Record<Status, { Icon: LucideIcon; ink: string; pill: string }> = {
  passed: { Icon: CircleCheck, ink: 'text-ok', pill: 'bg-ok-soft text-ok' },
  failed: { Icon: CircleX, ink: 'text-danger', pill: 'bg-danger-soft text-danger' },
  flaky: { Icon: Dices, ink: 'text-warn', pill: 'bg-warn-soft text-warn' },
  error: { Icon: CloudAlert, ink: 'text-warn', pill: 'bg-warn-soft text-warn' },
  notRun: { Icon: CircleDashed, ink: 'text-muted', pill: 'bg-sunken text-muted' },
};

export function StatusMark({ status }: { status: Status }): ReactElement {
  const { Icon, ink } = STATUS_LOOKS[status];
  return (
    <span className={clsx('inline-flex items-center gap-1 font-medium whitespace-nowrap', ink)}>
      <Icon size={14} aria-hidden />
      {evalsText.status[status]}
    </span>
  );
}
