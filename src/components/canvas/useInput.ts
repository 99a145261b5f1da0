import { useEffect, type RefObject } from 'react';
import { useView } from '../../store/view';
import { noteFocus, selectFocused } from './actions';
import { isOnCanvas, isTyping } from './elements';
import { runShortcut } from './shortcuts';
import type { Camera } from './viewport';
import { preloadCommands, withCommands } from './withCommands';

const COPIED_CARDS = /^\s*\{\s*"batonClipboard"/;

function copy(event: ClipboardEvent): void {
  const focused = document.activeElement;
  if (!isOnCanvas(focused) || isTyping(focused)) return;
  selectFocused();
  withCommands(({ selectedFragment, removeSelection }) => {
    const fragment = selectedFragment();
    if (!fragment) return undefined;
    const text = JSON.stringify({ batonClipboard: fragment });
    // The commands came after the event had ended. By now a cut might take other cards.
    if (event.eventPhase === Event.NONE) return navigator.clipboard.writeText(text);
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    if (event.type === 'cut') removeSelection(useView.getState().selection);
    return undefined;
  });
}

function paste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (isTyping(document.activeElement) || !COPIED_CARDS.test(text)) return;
  event.preventDefault();
  withCommands(({ pasteCards }) => pasteCards(text));
}

/** Listens for shortcuts and the clipboard. */
export function useInput(canvas: RefObject<HTMLElement | null>, camera: Camera): void {
  useEffect(() => {
    // An edit may remove the card that has the focus, and the next key is still for the canvas.
    const keepFocus = (event: Event): void => {
      if (!isOnCanvas(event.target) || (event as KeyboardEvent).key === 'Tab') return;
      // React Flow drops the focus of a card that is deselected, a frame later.
      requestAnimationFrame(() =>
        setTimeout(() => document.activeElement === document.body && canvas.current?.focus()),
      );
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (runShortcut(event, camera)) event.preventDefault();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    canvas.current?.addEventListener('pointerover', preloadCommands, { ...options, once: true });
    canvas.current?.addEventListener('focusin', preloadCommands, { ...options, once: true });
    canvas.current?.addEventListener('focusin', noteFocus, options);
    document.addEventListener('keydown', onKeyDown, options);
    document.addEventListener('copy', copy, options);
    document.addEventListener('cut', copy, options);
    for (const type of ['keydown', 'cut', 'click'])
      document.addEventListener(type, keepFocus, { ...options, capture: true });
    document.addEventListener('paste', paste, options);
    return () => listening.abort();
  }, [canvas, camera]);
}
