import { mentioned } from './words';

const INTENT = String.raw`(?:\b(?:i|we)(?:['’]ll|\s+will|\s+shall|(?:['’]m|['’]re|\s+am|\s+are)(?:\s+now)?(?:\s+(?:going|about)\s+to)?|(?:['’]ve|\s+have)(?:\s+to)?|\s+need\s+to)|\blet\s+me|\ballow\s+me\s+to|\bwhile\s+i|^\W*(?=\w+ing\b|now\b))\s*(?:(?:now|just|quickly|go\s+ahead\s+and|be)\s+)*`;
const MOVE = String.raw`(?:transfer|hand|pass|connect|forward|rout|escalat|redirect|direct|refer|switch|send|put)(?:e|[rt]?ing|r?ed)?`;
const MOVED = String.raw`(?:you|this|it|that|things|(?:your|the|this)\s+(?:\w+\s+)?(?:request|question|case|conversation|chat|issue|[ie]nquiry|query|ticket|call|matter))`;

/** Says "transfer" of the person or the conversation, so it needs no name. */
const PLAIN = [
  new RegExp(
    String.raw`${INTENT}(?:transfer(?:ring|red)?\s+(?:you|this\s+(?:chat|conversation))\b|(?:hand|pass)(?:ing)?\s+you\s+(?:over|off|on|back|to)\b|connect(?:ing)?\s+you\s+(?:with|to)\s+(?:an?|our|the)\s+(?:\w+\s+){0,2}(?:agent|specialist|team|colleague|department)|put(?:ting)?\s+you\s+through)`,
    'i',
  ),
  /\byou(?:['’]re|\s+are)\s+(?:now\s+)?being\s+transferred\b/i,
  /(?:为|帮|给|替)[您你]转接|(?:正在|马上|立即|这就|即将|现在)转接/,
];

/** An announcement only if the sentence also names a target. */
const WITH_NAME = [
  new RegExp(
    String.raw`${INTENT}${MOVE}\s+(?:${MOVED}\s+)?(?:(?:over|off|on|back|along)\s+)?(?:to|with)\s+(?!your\b)`,
    'i',
  ),
  /(?:\bwill|['’]ll|\b(?:is|are)\s+going\s+to)\s+(?:now\s+)?(?:take\s+(?:over|it\s+from\s+here|this\s+from\s+here)|be\s+(?:right\s+)?with\s+you|(?:help|assist|handle)\b.{0,20}\b(?:from\s+here|now|next|shortly))/i,
  /\byou(?:['’]ll|\s+will)\s+(?:now\s+)?be\s+(?:transferred|connected|handed)/i,
  /(?:我|将|会|正在|马上|立即|这就|现在|已|请稍).{0,16}(?:转接|转交|转给|转到|转至|移交|交给|切换到)|(?:将|会|来|马上|接下来).{0,12}(?:接手|接管)|(?:接下来|下面|稍后)将?由/,
];

/** Offers, conditions, questions and refusals promise nothing. */
const NO_PROMISE =
  /[?？]|\b(?:if|once|after|unless|when|would\s+you|not|never|unable|cannot)\b|n['’]t\b|如果|如需|如有|若|是否|要不要|可以|无法|不能|不会|不需要|无需|吗/i;

const LONGEST_SENTENCE = 400;

/** Whether a reply says that a transfer is happening (R12), and to which of the names, if it says. */
export function announcement(text: string, names: string[]): { name?: string } | undefined {
  for (const sentence of text.match(/[^.!?。！？\n]+[?？]?/g) ?? []) {
    if (sentence.length > LONGEST_SENTENCE) continue;
    const isPlain = PLAIN.some((pattern) => pattern.test(sentence));
    if (!isPlain && !WITH_NAME.some((pattern) => pattern.test(sentence))) continue;
    if (NO_PROMISE.test(sentence)) continue;
    const [name] = mentioned(sentence, names);
    if (isPlain || name !== undefined) return { name };
  }
  return undefined;
}
