import { clsx } from 'clsx';
import type { ReactElement } from 'react';

const SHORT_NAME = 12;
/** The last word if it is short, or else the last few letters. */
const ENDING = /\s\S{1,8}$|\P{M}.{3}$/u;

/** A name that is too long loses its middle: the end is often all that tells two apart. */
export function CardName({ name, className }: { name: string; className?: string }): ReactElement {
  const cut = name.length > SHORT_NAME ? name.search(ENDING) : -1;
  return (
    <span dir="auto" title={name} className={clsx('flex min-w-0 flex-1', className)}>
      <span className="truncate">{cut < 0 ? name : name.slice(0, cut)}</span>
      {cut >= 0 && <span className="whitespace-pre">{name.slice(cut)}</span>}
    </span>
  );
}
