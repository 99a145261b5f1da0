import type { Language } from './style';

// These stand for a model's words, which follow the language of the message and not of the screen.
const en = {
  space: ' ',
  stop: '.',
  found: (result: string) => `Here is what I have: ${result}`,
  failed: (tool: string, error: string) => `I could not use “${tool}”: ${error}`,
  stayed: 'The handoff did not go through, so I will answer myself.',
  confirm: (tool: string) => `Shall I go ahead with “${tool}”?`,
  anythingElse: 'Is there anything else?',
  welcome: 'You are welcome!',
  hello: 'Hello!',
  here: (name: string) => `This is ${name}.`,
  noted: (message: string) => `I have noted “${message}”.`,
  canUse: (tools: string[]) => `I can help with ${listed('en', tools)}.`,
  colleagues: (names: string[]) => `Is this a matter for ${listed('en', names)}?`,
  tellMore: 'What else can you tell me?',
  heard: (name: string) => `Thanks, ${name}.`,
  nothingToAdd: 'I have nothing to add.',
  satisfied: (keyword: string) => `That settles my points. ${keyword}`,
  matched: (words: string[], label: string) =>
    `${words.map((word) => `“${word}”`).join(', ')} in the message best fits ${label}.`,
};

export type Phrases = typeof en;

const zh: Phrases = {
  space: '',
  stop: '。',
  found: (result) => `我查到的结果是：${result}`,
  failed: (tool, error) => `我没能使用“${tool}”：${error}`,
  stayed: '交接没有成功，所以由我来回答。',
  confirm: (tool) => `要我现在执行“${tool}”吗？`,
  anythingElse: '还有别的需要吗？',
  welcome: '不客气！',
  hello: '你好！',
  here: (name) => `我是${name}。`,
  noted: (message) => `我记下了：“${message}”。`,
  canUse: (tools) => `我可以使用${listed('zh', tools)}。`,
  colleagues: (names) => `这件事要找${listed('zh', names)}吗？`,
  tellMore: '能再多说一些吗？',
  heard: (name) => `谢谢${name}。`,
  nothingToAdd: '我没有别的要补充了。',
  satisfied: (keyword) => `我的意见都解决了。${keyword}`,
  matched: (words, label) =>
    `消息里的${words.map((word) => `“${word}”`).join('、')}最符合${label}。`,
};

export const PHRASES: Record<Language, Phrases> = { en, zh };

function listed(language: Language, items: string[]): string {
  return new Intl.ListFormat(language, { type: 'disjunction' }).format(items.slice(0, 5));
}
