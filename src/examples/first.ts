import type { Design } from '../engine/design/schema';
import type { Language } from '../i18n/languages';
import { readExample } from './readExample';
import supportDesk from './support-desk.baton.json';

/** Bundled with the page, unlike the other examples, because a first visit opens on it. */
export const firstExample: Design = readExample(supportDesk);

/** The demo matches words, so it can route only messages in the language of the design. */
export async function firstExampleIn(language: Language): Promise<Design> {
  if (language !== 'zh-CN') return firstExample;
  return readExample((await import('./support-desk-zh.baton.json')).default);
}
