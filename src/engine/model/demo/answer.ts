import { TRANSFER_PREFIX } from '../../design/handoffTools';
import { asText, isJsonObject, parseJson } from '../../json';
import { actionToConfirm } from './choose';
import { bestMatch, remitOf } from './match';
import type { Offers } from './offers';
import { personaOf, type Persona } from './persona';
import { PHRASES, type Phrases } from './phrases';
import { isAnswer, receiverIn, type Outcome, type Situation } from './situation';
import { hasChinese, sentencesOf, shortened, spacedOut } from './words';

const LONGEST_RESULT = 600;
const LONGEST_QUOTE = 80;
const THANKS = /\bthank|\bcheers\b|谢/i;
const GREETING = /^\W*(?:hi|hello|hey)\b|^[你您]好/i;

type Lines = (string | false | undefined)[];

/** A reply in words, made of tool results and of the agent's own instructions. */
export function answer(instructions: string, offers: Offers, situation: Situation): string {
  const { language, sentences } = situation.style;
  const say = PHRASES[language];
  const persona = personaOf(instructions);
  const reports = situation.unreported.flatMap((outcome) => report(outcome, say));
  const speaker = lastSpeaker(situation);
  const lines =
    speaker === undefined
      ? toPerson(reports, persona, offers, situation)
      : [say.heard(speaker), ...reports, ...toGroup(persona, situation)];
  const text = [...new Set(lines.filter(Boolean))].join(say.space);
  return sentences ? sentencesOf(text).slice(0, sentences).join(say.space) : text;
}

function toPerson(
  reports: string[],
  persona: Persona,
  offers: Offers,
  situation: Situation,
): Lines {
  const { message, keywords, answers, style, ownName } = situation;
  const say = PHRASES[style.language];
  const toConfirm = actionToConfirm(offers, situation);
  const question = toConfirm && say.confirm(toConfirm.label);
  if (reports.some((line) => line !== say.stayed))
    return [...reports, question ?? say.anythingElse];
  if (question) return [question];
  if (keywords.size === 0 && THANKS.test(message)) return [say.welcome];

  const { role } = persona;
  const isRoleReadable = role !== undefined && hasChinese(role) === (style.language === 'zh');
  const introduction = isRoleReadable ? role : ownName && say.here(ownName);
  const point = nextPoint(persona, situation);
  const opening = [
    ...reports,
    GREETING.test(message) && say.hello,
    (answers.length === 0 || keywords.size === 0) && introduction,
  ];
  if (point) return [...opening, point];
  const labels = (list: Offers['actions']): string[] => list.map(({ label }) => label);
  const isFrontDesk = ownName === undefined && offers.transfers.length > 0;
  if (isFrontDesk) return [...opening, say.colleagues(labels(offers.transfers))];
  return [
    ...opening,
    keywords.size > 0 && say.noted(shortened(message.replace(/[.。]$/, ''), LONGEST_QUOTE)),
    offers.actions.length > 0 && say.canUse(labels(offers.actions).map((label) => `“${label}”`)),
    say.tellMore,
  ];
}

/** A member makes one new point a turn. One who was given a keyword is satisfied by its second. */
function toGroup(persona: Persona, situation: Situation): Lines {
  const say = PHRASES[situation.style.language];
  const hasSpoken = situation.since.some(isAnswer);
  if (hasSpoken && persona.keyword) return [say.satisfied(persona.keyword)];
  const lines = [!hasSpoken && persona.role, nextPoint(persona, situation)].filter(Boolean);
  return lines.length > 0 ? lines : [say.nothingToAdd];
}

/** Of the points not made yet, the one nearest to the message. */
function nextPoint({ points }: Persona, { keywords, answers }: Situation): string | undefined {
  const fresh = points
    .filter((point) => !answers.some((said) => said.includes(point)))
    .map((point) => ({ point, remit: remitOf('', point) }));
  return bestMatch(keywords, fresh)?.option.point;
}

function lastSpeaker({ since }: Situation): string | undefined {
  const turn = since.findLast((message) => message.role === 'user' && message.origin === 'speaker');
  return turn?.content.split(': ', 1)[0];
}

function report({ call, result }: Outcome, say: Phrases): string[] {
  if (receiverIn(result) !== undefined) return [];
  if (call.name.startsWith(TRANSFER_PREFIX) || call.name === 'handoff') return [say.stayed];
  const error = /^Error: (.*)/s.exec(result)?.[1];
  const text = shortened(error ?? readable(result), LONGEST_RESULT).trim();
  const sentence = /[.!?。！？…]$/.test(text) ? text : text + say.stop;
  return [error === undefined ? say.found(sentence) : say.failed(spacedOut(call.name), sentence)];
}

function readable(result: string): string {
  const value = parseJson(result);
  if (!isJsonObject(value)) return result;
  return Object.entries(value)
    .map(([key, field]) => `${spacedOut(key)}: ${asText(field)}`)
    .join(', ');
}
