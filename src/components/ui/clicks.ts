import type { MouseEvent } from 'react';

/** A capture handler for buttons that appear under the pointer, where a double click would go on to press them. */
export function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
