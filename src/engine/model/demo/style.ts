import { hasChinese } from './words';

export type Language = 'en' | 'zh';

export interface Style {
  language: Language;
  /** The most sentences that the answer may have. */
  sentences: number | undefined;
}

const LANGUAGE = /\bin (chinese|english)\b|用(中文|汉语|英文|英语)/gi;
const LENGTH =
  /\b(one|two|three|four|five|[1-9]) sentences?\b|([一两二三四五1-9])句(?:话|(?!\p{sc=Han})|(?=[以回]))/giu;
const ANSWERING = /\b(?:answer|reply|respond|keep|short|brief(?:ly)?)\b|回答|回复/gi;
const COUNTS = ['one一', 'two两二', 'three三', 'four四', 'five五'];

export function languageOf(text: string): Language {
  return hasChinese(text) ? 'zh' : 'en';
}

/** How to answer `message`, given wishes such as "in Chinese, two sentences". The last wish wins. */
export function styleOf(message: string, wishes: string): Style {
  const language = [...wishes.matchAll(LANGUAGE)].at(-1)?.[0];
  const isChinese = language === undefined ? hasChinese(message) : /chinese|中|汉/i.test(language);
  const length = [...wishes.matchAll(LENGTH)].at(-1);
  const count = (length?.[1] ?? length?.[2])?.toLowerCase();
  return {
    language: isChinese ? 'zh' : 'en',
    sentences: count ? Number(count) || COUNTS.findIndex((n) => n.includes(count)) + 1 : undefined,
  };
}

/** The text without its wishes about the answer's form. Unchanged when it has none. */
export function withoutWishes(text: string): string {
  const rest = text.replace(LANGUAGE, ' ').replace(LENGTH, ' ');
  return rest === text ? text : rest.replace(ANSWERING, ' ');
}
