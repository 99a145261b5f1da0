import type { KeyboardEvent } from 'react';

const INPUT_METHOD_KEY_CODE = 229;

/** Enter, unless it only accepts an input method's text. Safari tells that by the key code alone. */
export function isSubmitKey({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  const composing = nativeEvent.isComposing || nativeEvent.keyCode === INPUT_METHOD_KEY_CODE;
  return key === 'Enter' && !shiftKey && !composing;
}
