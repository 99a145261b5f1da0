import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

type ChipProps = ComponentProps<'code'> & { sensitive?: boolean };

/** A name from the design: a tool or a variable. */
export function Chip({ sensitive, className, ...rest }: ChipProps): ReactElement {
  return (
    <code
      className={clsx(
        'inline-block max-w-full truncate rounded-md px-1.5 align-bottom font-mono text-2xs leading-5',
        sensitive ? 'bg-warn-soft text-warn' : 'bg-sunken text-ink',
        className,
      )}
      {...rest}
    />
  );
}
