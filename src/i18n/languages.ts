import { translateCatalogs, type Translations } from './catalog';
import { formatFor } from './format';

interface Offer {
  /** In the language itself, for someone who cannot read the one on the screen. */
  invitation: string;
  load: () => Promise<Translations>;
}

/** By BCP 47 tag, which also goes to `Intl` and to the page's `lang`. */
export const LANGUAGES: Record<'en' | 'zh-CN', Offer> = {
  en: { invitation: 'Switch to English', load: async () => ({}) },
  'zh-CN': { invitation: '切换到简体中文', load: () => import('./zh-CN') },
};

export type Language = keyof typeof LANGUAGES;

const TAGS = Object.keys(LANGUAGES) as Language[];

function withoutRegion(tag: string): string {
  return tag.replace(/-.*/, '').toLowerCase();
}

/** The first wish that Baton can meet, whatever its region or script. */
export function bestLanguage(wishes: readonly string[]): Language {
  const offered = wishes.flatMap((wish) =>
    TAGS.filter((tag) => withoutRegion(tag) === withoutRegion(wish)),
  );
  return offered[0] ?? 'en';
}

export function languageAfter(language: Language): Language {
  return TAGS[TAGS.indexOf(language) + 1] ?? 'en';
}

export async function speak(language: Language): Promise<void> {
  translateCatalogs(await LANGUAGES[language].load());
  formatFor(language);
}
