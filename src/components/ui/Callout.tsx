import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode, Ref } from 'react';

const TONES = {
  info: { Icon: Info, box: 'bg-surface', icon: 'text-muted' },
  ok: { Icon: CircleCheck, box: 'border-ok/30 bg-ok-soft', icon: 'text-ok' },
  warning: { Icon: TriangleAlert, box: 'border-warn-line/40 bg-warn-soft', icon: 'text-warn' },
  error: { Icon: CircleAlert, box: 'border-danger-line/40 bg-danger-soft', icon: 'text-danger' },
};

interface CalloutProps {
  tone: keyof typeof TONES;
  /** By default an error is an alert, and nothing else has a role. */
  role?: 'alert' | 'status' | 'note';
  actions?: ReactNode;
  className?: string;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

export function Callout({
  tone,
  role,
  actions,
  className,
  ref,
  children,
}: CalloutProps): ReactElement {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div
      ref={ref}
      role={role ?? (tone === 'error' ? 'alert' : undefined)}
      className={clsx('flex gap-2 rounded-xl border px-3 py-2.5 text-xs leading-5', box, className)}
    >
      <Icon size={16} className={clsx('mt-0.5 shrink-0', icon)} aria-hidden />
      <div className="min-w-0 flex-1 wrap-anywhere">
        {children}
        {actions && <div className="mt-2 flex flex-wrap gap-2 empty:hidden">{actions}</div>}
      </div>
    </div>
  );
}
