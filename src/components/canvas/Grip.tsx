import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import type { Linking } from './gesture';
import { useLinkDrag } from './useLinkDrag';

interface GripProps {
  linking: Linking;
  title: string;
  className: string;
  style?: CSSProperties;
}

/** A dot to pull a line from. It is for the pointer: the keyboard has a shortcut instead. */
export default function Grip({ linking, className, ...rest }: GripProps): ReactElement {
  const startDrag = useLinkDrag(linking);
  return (
    <span
      aria-hidden
      className={clsx('grip nodrag nopan', className)}
      onPointerDown={startDrag}
      onClick={(click) => click.stopPropagation()}
      {...rest}
    />
  );
}
