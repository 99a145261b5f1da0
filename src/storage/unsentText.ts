const KEY = 'baton.unsent';

// Per tab, so that a reload keeps it and a second tab does not get a copy. Blocked storage throws.

export function readUnsentText(): string {
  try {
    return sessionStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function writeUnsentText(text: string): void {
  try {
    if (text === '') sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, text);
  } catch {
    // The text is still on the screen.
  }
}
