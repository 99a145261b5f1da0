import { useEffect, type RefObject } from 'react';
import { pasteCards, removeSelection, selectedFragment } from '../../store/editing';
import { useView } from '../../store/view';
import { isOnCanvas, isTyping } from './elements';
import { runShortcut } from './shortcuts';
import type { Camera } from './viewport';

const COPIED_CARDS = /^\s*\{\s*"batonClipboard"/;

function copy(event: ClipboardEvent): void {
  const focused = document.activeElement;
  const fragment = isOnCanvas(focused) && !isTyping(focused) && selectedFragment();
  if (!fragment) return;
  event.preventDefault();
  event.clipboardData?.setData('text/plain', JSON.stringify({ batonClipboard: fragment }));
  if (event.type === 'cut') removeSelection(useView.getState().selection);
}

function paste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (isTyping(document.activeElement) || !COPIED_CARDS.test(text)) return;
  event.preventDefault();
  void pasteCards(text);
}

/** Listens for shortcuts and the clipboard. */
export function useInput(canvas: RefObject<HTMLElement | null>, camera: Camera): void {
  useEffect(() => {
    // An edit may remove the card that has the focus, and the next key is still for the canvas.
    const keepFocus = ({ target }: Event): void => {
      if (!isOnCanvas(target)) return;
      setTimeout(() => {
        if (document.activeElement === document.body) canvas.current?.focus();
      });
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (runShortcut(event, camera)) event.preventDefault();
      if (event.defaultPrevented) keepFocus(event);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener('keydown', onKeyDown, options);
    document.addEventListener('copy', copy, options);
    document.addEventListener('cut', copy, options);
    document.addEventListener('cut', keepFocus, options);
    document.addEventListener('paste', paste, options);
    return () => listening.abort();
  }, [canvas, camera]);
}
