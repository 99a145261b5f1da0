import { readPreference, writePreference } from './preferences';

const NAME = 'bookmark';
const TAB_KEY = `baton.${NAME}`;

export interface Bookmark {
  designId?: string;
  chatId?: string;
}

/** Where this tab was before a reload. For a new tab, where any tab was last. */
export function readBookmark(): Bookmark {
  let text = readPreference(NAME);
  try {
    text = sessionStorage.getItem(TAB_KEY) ?? text;
  } catch {
    // Storage is blocked, so there is nothing to go back to.
  }
  const [designId, chatId] = text?.split(' ') ?? [];
  return { designId, chatId };
}

export function writeBookmark({ designId, chatId }: Required<Bookmark>): void {
  const text = `${designId} ${chatId}`;
  writePreference(NAME, text);
  try {
    sessionStorage.setItem(TAB_KEY, text);
  } catch {
    // A reload then opens the design that was changed last.
  }
}
