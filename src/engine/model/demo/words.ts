/** Words that say nothing about what a message or an agent is for. */
const FILLER = new Set(
  `a about after again agent all also am an and another any anyone anything are as ask assistant at
  be because been before being both but by bye can could customer did do does doing don done each else
  even ever for from get give go going goodbye got had handle handoff has have he hello help her here hey hi
  him his how i if in into is it its just know let like ll look m make many may me might more most
  much must my need no not now of off ok okay on once one only or other our out over person please
  question re request s said say see shall she should so some someone something still such sure t
  take tell than thank that the their them then there these they thing this those through to too tool
  transfer up us use user ve very want was we well were what when where whether which while who whose
  why will with would yes yet you your`
    .split(/\s+/)
    .map(stem),
);

const CHINESE_FILLER =
  /什么|怎么|可以|一下|一个|问题|用户|客户|负责|处理|智能体|需要|谢谢|你好|再见|不用|能做|[我你您他她它们的了吗呢吧啊是在和与或请想要把被这那个也都就很]/gu;

/** Words that mean something only together, and the key that each run of them gets. */
const IDIOMS: [key: string, words: RegExp][] = [
  ['login', /\b(?:log|sign)(?:g?ing|g?ed)? (?:in|into|on)\b/],
  ['登录', /登不[上进了]/],
  ['how much', /\bhow much\b/],
  ['not working', /(?:\bnot|n['’]t|\bstopped) work(?:ing)?\b/],
];

/** Every part of a name such as "Agent B" would otherwise be dropped as filler. */
const NUMBERED_AGENT = /(?:\bagent |智能体 ?)([a-z]|\d+)\b/g;
/** Characters of any one text. */
const MOST_READ = 20_000;

/** The words that carry a text's meaning: each one's stem, and the word as it was written. */
export type Keywords = Map<string, string>;

export function hasChinese(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}

/** `lookup_order` and `lookupOrder` as `lookup order`. */
export function spacedOut(name: string): string {
  return name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[_-]+/g, ' ');
}

export function keywordsOf(text: string): Keywords {
  const keywords: Keywords = new Map();
  const lowered = spacedOut(text.slice(0, MOST_READ)).toLowerCase();
  for (const [name, mark] of lowered.matchAll(NUMBERED_AGENT)) keywords.set(`agent ${mark}`, name);
  let plain = lowered.replace(CHINESE_FILLER, ' ');
  for (const [key, words] of IDIOMS) {
    const [found] = words.exec(lowered) ?? [];
    if (found === undefined) continue;
    keywords.set(key, found);
    plain = plain.replace(found, ' ');
  }
  for (const [run] of plain.matchAll(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu)) {
    for (const word of hasChinese(run) ? pairsOf(run) : [run]) {
      const key = stem(word);
      if (word.length > 1 && !FILLER.has(key) && !keywords.has(key)) keywords.set(key, word);
    }
  }
  return keywords;
}

export function sentencesOf(text: string): string[] {
  return text
    .split(/(?<=[.!?])\s+|(?<=[。！？])|\n/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

/** With a space between them, unless Chinese punctuation already leaves room. */
export function joined(sentences: string[]): string {
  return sentences
    .map((text) => (/[。！？]”?$/.test(text) ? text : `${text} `))
    .join('')
    .trimEnd();
}

export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/\s\S{0,20}$|\p{Surrogate}$/u, '')}…`;
}

/** Chinese has no spaces, and most of its words are two characters long. */
function pairsOf(run: string): string[] {
  const characters = Array.from(run);
  return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
}

/** Enough for `price`, `prices`, `priced` and `pricing` to meet. */
function stem(word: string): string {
  return word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=..[^su])s$/, '')
    .replace(/(?<=.{3})(?:ing|ed)$/, '')
    .replace(/(?<=.{3})e$/, '')
    .replace(/(?<=..)([b-df-hj-np-tv-z])\1$/, '$1');
}
