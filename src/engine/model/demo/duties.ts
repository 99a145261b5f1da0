import { FINISH, GUARDRAIL_OPENING } from '../../run/prompts';
import type { ModelRequest, ToolSpec } from '../model';
import { match, remitOf } from './match';
import { choicesOf } from './offers';
import { PHRASES } from './phrases';
import { isAnswer, receiverIn, speakerOf, type Situation } from './situation';
import { languageOf } from './style';
import { keywordsOf, shortened } from './words';

// What Baton asks of a model besides a reply: a summary, a guardrail's verdict, the next speaker.

const POINTS_KEPT = 4;
const LONGEST_POINT = 160;
const RULE_WORDS =
  /\b(?:block|allow|reject|refuse|contain|mention|include|text|message|repl[yi])\w*|拦截|阻止|允许|包含|提到|消息|内容/gi;
const ALLOW_LIST =
  /\b(?:not (?:about|related)|unrelated|off.topic|only allow|allow only|unless)\b|无关|只允许/i;

/** The person's last few messages, and the last few tool results. */
export function summarise(transcript: string): string {
  const entries = transcript.split(/^(?=user: |tool: |assistant(?::| calls) )/m);
  const pointsOf = (role: string): string[] =>
    entries
      .filter((entry) => entry.startsWith(role))
      .map((entry) => entry.slice(role.length).replace(/\s+/g, ' ').trim())
      .filter((point) => receiverIn(point) === undefined)
      .slice(-POINTS_KEPT)
      .map((point) => shortened(point, LONGEST_POINT));
  const asked = pointsOf('user: ');
  const say = PHRASES[languageOf(asked.at(-1) ?? '')];
  return [...asked.map(say.asked), ...pointsOf('tool: ').map(say.learned)].join('\n');
}

/** Blocks a text that shares a word with the rule or, if the rule lists what is allowed, none. */
export function verdict({ instructions }: ModelRequest, { keywords }: Situation): string {
  const rule = instructions.slice(GUARDRAIL_OPENING.length);
  const subject = rule.replace(RULE_WORDS, ' ');
  const blocks = ALLOW_LIST.test(rule)
    ? keywords.size > 0 && match(keywords, remitOf('', subject)).score === 0
    : [...keywordsOf(subject).keys()].some((key) => keywords.has(key));
  return blocks ? 'BLOCK' : 'ALLOW';
}

/** Calls on each member once, starting with any that the person named, and then finishes. */
export function nextSpeaker(
  tool: ToolSpec,
  { message, since, style }: Situation,
): { speaker: string; reason: string } {
  const members = new Set(choicesOf(tool, 'speaker').map(([name]) => name));
  members.delete(FINISH);
  const turns = since
    .filter((turn) => isAnswer(turn) || speakerOf(turn) !== undefined)
    .map((turn) => [...members].find((name) => turn.content.startsWith(`${name}: `)) ?? turn.role);
  // The coordinator's own turn and a nested group's run of turns carry no member's name.
  const nameless = turns.filter((turn, index) => !members.has(turn) && turn !== turns[index - 1]);
  const waiting = [...members]
    .filter((name) => !turns.includes(name))
    .sort((one, other) => Number(message.includes(other)) - Number(message.includes(one)));
  const speaker = waiting[nameless.length];
  const say = PHRASES[style.language];
  if (speaker === undefined) return { speaker: FINISH, reason: say.allHeard };
  return { speaker, reason: say.notHeard(speaker) };
}
