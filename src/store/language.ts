import { create } from 'zustand';
import { bestLanguage, speak, type Language } from '../i18n/languages';
import { shellText } from '../i18n/shell';
import { readPreference, writePreference } from '../storage/preferences';
import type { Store } from './store';
import { showToast } from './toasts';

interface Spoken {
  language: Language;
  /** The person has switched to it on this page. */
  switched: boolean;
}

export const useLanguage: Store<Spoken> = create((): Spoken => ({
  language: 'en',
  switched: false,
}));

/** The person's choice, else the browser's. */
export function restoreLanguage(): Promise<void> {
  const language = bestLanguage([readPreference('language') ?? '', ...navigator.languages]);
  return show({ language, switched: false });
}

export function chooseLanguage(language: Language): Promise<void> {
  writePreference('language', language);
  return show({ language, switched: true });
}

async function show(spoken: Spoken): Promise<void> {
  try {
    await speak(spoken.language);
  } catch {
    const action = { label: shellText.reload, run: () => location.reload() };
    return showToast({ topic: 'language', tone: 'error', title: shellText.noLanguage, action });
  }
  document.documentElement.lang = spoken.language;
  useLanguage.setState(spoken);
}
