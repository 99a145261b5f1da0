export const MESSAGE_BOX_ID = 'message-box';

export function focusMessageBox(): void {
  document.getElementById(MESSAGE_BOX_ID)?.focus();
}

/**
 * A ref for a part that goes away when it is used, which would leave the keyboard nowhere.
 * A tap shows no focus, so it brings up no phone's keyboard.
 */
export function handsFocusBack(element: HTMLElement | null): () => void {
  return () => {
    if (element?.matches(':focus-visible, :has(:focus-visible)')) queueMicrotask(focusMessageBox);
  };
}
