import type { Offer } from './offers';
import type { Language } from './style';

const DEED =
  /^(?:book|cancel|close|create|delete|issue|make|place|process|send|submit|update) \w+$/;

// These stand for a model's words, which follow the language of the message and not of the screen.
const en = {
  stop: '.',
  found: (result: string) => `Here is what I have: ${result}`,
  failed: (tool: string, error: string) => `I could not use “${tool}”: ${error}`,
  started: (tool: string) => `I have started “${tool}” and will tell you what it finds.`,
  stayed: 'The handoff did not go through, so I will answer myself.',
  confirm: ({ label }: Offer) =>
    DEED.test(label)
      ? `Shall I ${label.replace(' ', ' the ')}?`
      : `Shall I go ahead with “${label}”?`,
  anythingElse: 'Is there anything else?',
  done: (tool: string) => `I have used “${tool}”.`,
  allRight: 'All right.',
  unknown: 'My instructions and tools do not answer that.',
  welcome: 'You are welcome!',
  hello: 'Hello!',
  goodbye: 'Goodbye!',
  here: (name: string) => `This is ${name}.`,
  noted: (message: string) => `I have noted “${message}”.`,
  canUse: (tools: Offer[]) =>
    `I can help with ${listed(
      'en',
      tools.map(({ label }) => `“${label}”`),
    )}.`,
  colleagues: (names: string[]) => `Is this a matter for ${listed('en', names)}?`,
  noMatch: 'As a simulated model I only match words, and yours match nothing here.',
  tellMore: 'What else can you tell me?',
  heard: (name: string) => `Thanks, ${name}.`,
  nothingToAdd: 'I have nothing to add.',
  recalled: (name: string, point: string) => `${name} said: “${point}”`,
  notHeard: (name: string) => `${name} has not spoken yet.`,
  allHeard: 'Everyone has spoken.',
  asked: (message: string) => `- The user said: ${message}`,
  learned: (result: string) => `- A tool found: ${result}`,
  satisfied: (keyword: string) => `That settles my points. ${keyword}`,
  matched: (words: string[], label: string) =>
    `The best match for ${words.map((word) => `“${word}”`).join(', ')} is ${label}.`,
};

type Phrases = typeof en;

const zh: Phrases = {
  stop: '。',
  found: (result) => `我查到的结果是：${result}`,
  failed: (tool, error) => `我没能使用“${tool}”：${error}`,
  started: (tool) => `我已经启动“${tool}”，有结果就告诉你。`,
  stayed: '交接没有成功，所以由我来回答。',
  confirm: ({ label, inChinese = `执行“${label}”` }) => `要我现在${inChinese}吗？`,
  anythingElse: '还有别的需要吗？',
  done: (tool) => `我已经执行了“${tool}”。`,
  allRight: '好的。',
  unknown: '我的指令和工具里没有这个问题的答案。',
  welcome: '不客气！',
  hello: '你好！',
  goodbye: '再见！',
  here: (name) => `这里是${name}。`,
  noted: (message) => `我记下了：“${message}”。`,
  canUse: (tools) =>
    `我能帮忙的有${listed(
      'zh',
      tools.map(({ label, inChinese = label }) => `“${inChinese}”`),
    )}。`,
  colleagues: (names) => `这件事要找${listed('zh', names)}吗？`,
  noMatch: '我是模拟模型，只会匹配词语，这句话没有匹配到任何内容。',
  tellMore: '能再多说一些吗？',
  heard: (name) => `谢谢${name}。`,
  nothingToAdd: '我没有别的要补充了。',
  recalled: (name, point) => `${name}说：“${point}”`,
  notHeard: (name) => `${name}还没有发言。`,
  allHeard: '大家都发过言了。',
  asked: (message) => `- 用户说：${message}`,
  learned: (result) => `- 工具查到：${result}`,
  satisfied: (keyword) => `我的意见都解决了。${keyword}`,
  matched: (words, label) =>
    `消息里的${words.map((word) => `“${word}”`).join('、')}最符合${label}。`,
};

export const PHRASES: Record<Language, Phrases> = { en, zh };

function listed(language: Language, items: string[]): string {
  return new Intl.ListFormat(language, { type: 'disjunction' }).format(items.slice(0, 5));
}
