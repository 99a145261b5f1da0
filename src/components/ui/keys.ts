import type { KeyboardEvent } from 'react';

const INPUT_METHOD_KEY_CODE = 229;

/** Enter, unless it only accepts an input method's text. Safari tells that by the key code alone. */
export function isSubmitKey({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  const composing = nativeEvent.isComposing || nativeEvent.keyCode === INPUT_METHOD_KEY_CODE;
  return key === 'Enter' && !shiftKey && !composing;
}

/** A key handler for a textarea in which Enter submits and Shift+Enter breaks the line. */
export function onSubmitKey(submit: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    submit();
  };
}
