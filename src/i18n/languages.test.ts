import { afterEach, describe, expect, it } from 'vitest';
import { canvasText } from './canvas';
import { catalog, translateCatalogs, type Entries } from './catalog';
import { formatDate } from './format';
import { bestLanguage, LANGUAGES, speak } from './languages';
import { timelineText } from './timeline';

const modules = import.meta.glob<object>(['./*.ts', '!./*.test.ts'], { eager: true });

/** The names under which the catalogs ask for their translations. */
function catalogNames() {
  const names: string[] = [];
  translateCatalogs(new Proxy({}, { get: (_, name: string) => void names.push(name) }));
  return names.sort();
}

function sentences(entries: Entries): string[] {
  return Object.values(entries).flatMap((entry) => {
    if (typeof entry === 'function') return [];
    return typeof entry === 'string' ? entry : sentences(entry);
  });
}

afterEach(() => speak('en'));

describe('the catalogs', () => {
  it('are named as they are exported, so that none gets the words of another', () => {
    const exported = Object.values(modules).flatMap(Object.keys);
    expect(exported.filter((name) => catalogNames().includes(name)).sort()).toEqual(catalogNames());
  });

  it.each(Object.entries(LANGUAGES).filter(([tag]) => tag !== 'en'))(
    'are all translated into %s',
    async (_, { load }) => {
      expect(Object.keys(await load()).sort()).toEqual(catalogNames());
    },
  );

  it('keep no English sentence and no Western punctuation in Chinese', async () => {
    const all = sentences({ ...(await LANGUAGES['zh-CN'].load()) } as Entries);
    expect(all.length).toBeGreaterThan(500);
    expect(all.filter((text) => /\b[a-z]+ [a-z]+ [a-z]+\b/.test(text))).toEqual([]);
    expect(all.filter((text) => /\p{Script=Han}[,.:;?!(\w]|\w\p{Script=Han}/u.test(text))).toEqual([
      // 智能体A is the name of an agent in that example.
      expect.stringContaining('智能体A'),
    ]);
  });
});

describe('speaking a language', () => {
  it('changes the sets that a module has kept, and changes them back', async () => {
    const { label } = canvasText;
    await speak('zh-CN');
    expect([label.fallback, label.last(1200)]).toEqual(['兜底', '最近 1,200 条']);
    await speak('en');
    expect([label.fallback, label.last(1200)]).toEqual(['fallback', 'last 1,200']);
  });

  it('reaches a catalog that loads later', async () => {
    await speak('zh-CN');
    const late = catalog('embedText', { openInBaton: 'Open in Baton' });
    expect(late.openInBaton).toBe('在 Baton 中打开');
  });

  it('sets dates and counts in its way', async () => {
    const noon = new Date(2026, 2, 5, 12, 30).getTime();
    expect(formatDate(noon)).toMatch(/^Mar 5, 2026/);
    expect([1, 2].map(timelineText.handoffs)).toEqual(['1 handoff', '2 handoffs']);
    await speak('zh-CN');
    expect(formatDate(noon)).toBe('2026年3月5日 12:30');
    expect([1, 2].map(timelineText.handoffs)).toEqual(['1 次交接', '2 次交接']);
  });
});

it.each([
  [['zh-CN', 'en'], 'zh-CN'],
  [['ZH'], 'zh-CN'],
  [['zh-Hant-TW'], 'zh-CN'],
  [['en-GB', 'zh-CN'], 'en'],
  [['fr', 'zh-SG', 'en'], 'zh-CN'],
  [['', 'constructor', 'zha'], 'en'],
  [[], 'en'],
])('the best language for %j is %s', (wishes, language) => {
  expect(bestLanguage(wishes)).toBe(language);
});
