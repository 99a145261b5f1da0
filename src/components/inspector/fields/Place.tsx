import { clsx } from 'clsx';
import { useEffect, type ReactElement, type ReactNode, type RefObject } from 'react';
import type { Path } from '../../../engine/input/problem';
import { seekField, useInspector } from '../../../store/inspector';

interface PlaceProps {
  path: Path;
  className?: string;
  children: ReactNode;
}

/** Marks where a place in the design is edited, so that a check can jump to it. */
export function Place({ path, className, children }: PlaceProps): ReactElement {
  return (
    <div data-place={JSON.stringify(path)} className={clsx('min-w-0', className)}>
      {children}
    </div>
  );
}

function nearestPlace(root: HTMLElement, path: Path): Element | undefined {
  for (let length = path.length; length > 0; length--) {
    const name = CSS.escape(JSON.stringify(path.slice(0, length)));
    const place = root.querySelector(`[data-place="${name}"]`);
    if (place) return place;
  }
  return undefined;
}

/** Scrolls to the field that is sought, and gives it the focus, or else the page's heading. */
export function useSeeking(root: RefObject<HTMLElement | null>): void {
  const sought = useInspector((state) => state.sought);
  useEffect(() => {
    if (!sought || !root.current) return;
    const place = nearestPlace(root.current, sought);
    const control =
      place?.querySelector<HTMLElement>('input, textarea, select, [contenteditable]') ??
      place?.querySelector('button') ??
      root.current.querySelector('h2');
    place?.scrollIntoView({ block: 'center' });
    control?.focus({ preventScroll: true });
    // As after Tab, so that typing replaces the name that a new thing was given.
    if (control instanceof HTMLInputElement) control.select();
    seekField(undefined);
  }, [root, sought]);
}
