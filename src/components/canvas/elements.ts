/** The agent or group whose card this element is part of. */
export function holderAt(target: EventTarget | null): string | undefined {
  return target instanceof Element
    ? target.closest<HTMLElement>('.react-flow__node')?.dataset.id
    : undefined;
}

export function isEmptySpace(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('.react-flow__pane');
}

/** Whether keys and the clipboard belong to something other than the design. */
export function isTyping(target: EventTarget | null): boolean {
  const fields = 'input:not([type=checkbox], [type=file]), textarea, [contenteditable], dialog';
  return target instanceof Element && target.closest(fields) !== null;
}

export function isOnCanvas(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-canvas]') !== null;
}

/** Gives the focus to a holder's card, or else to the canvas. */
export function focusCanvas(holder = ''): void {
  const card = `.react-flow__node[data-id="${CSS.escape(holder)}"]`;
  const found = document.querySelector<HTMLElement>(card);
  (found ?? document.querySelector<HTMLElement>('[data-canvas]'))?.focus();
}
