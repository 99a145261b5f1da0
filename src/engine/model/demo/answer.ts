import { asText, isJsonObject, parseJson } from '../../json';
import { actionToConfirm } from './choose';
import { declines } from './confirmation';
import { bestMatch, remitOf } from './match';
import type { Offers } from './offers';
import { personaOf, type Persona } from './persona';
import { PHRASES } from './phrases';
import {
  isAnswer,
  isRefusedTransfer,
  receiverIn,
  speakerOf,
  type Attempt,
  type Situation,
} from './situation';
import { languageOf, type Language } from './style';
import { joined, sentencesOf, shortened, spacedOut } from './words';

const LONGEST_RESULT = 600;
const LONGEST_QUOTE = 80;
const THANKS = /\bthank|\bcheers\b|谢/i;
const GOODBYE = /\b(?:good)?bye\b|再见/i;
const GREETING = /^\W*(?:hi|hello|hey)\b|^[你您]好/i;
const QUESTION = /[?？吗呢]\s*$|什么|怎么|多少|哪/;
const FULL_STOP = /[.!?。！？…]$/;

type Lines = (string | false | undefined)[];

/** A reply in words, made of tool results and of the agent's own instructions. */
export function answer(instructions: string, offers: Offers, situation: Situation): string {
  const { language, sentences } = situation.style;
  const say = PHRASES[language];
  const persona = personaOf(instructions);
  const reports = situation.unreported.flatMap((attempt) => report(attempt, language));
  const speaker = situation.since.map(speakerOf).findLast(Boolean);
  let lines: Lines;
  if (speaker !== undefined) {
    lines = [!sentences && say.heard(speaker), ...reports, ...toGroup(persona, situation)];
  } else if (reports.length > 0) {
    lines = withResults(reports, persona, offers, situation);
  } else {
    lines = withoutResults(persona, offers, situation);
  }
  const stayed = situation.unreported.some(isRefusedTransfer) && say.stayed;
  const text = joined([stayed, ...lines].flatMap((line) => line || []));
  return sentences ? joined(sentencesOf(text).slice(0, sentences)) : text;
}

function withResults(
  reports: string[],
  persona: Persona,
  offers: Offers,
  situation: Situation,
): Lines {
  const { wasHandedOver, answers, style } = situation;
  const say = PHRASES[style.language];
  const isNew = wasHandedOver && answers.length === 0 && style.sentences === undefined;
  const toConfirm = actionToConfirm(offers, situation);
  return [
    isNew && introduction(persona, situation),
    ...reports,
    toConfirm ? say.confirm(toConfirm) : !/[?？]$/.test(reports.at(-1) ?? '') && say.anythingElse,
  ];
}

function withoutResults(persona: Persona, offers: Offers, situation: Situation): Lines {
  const { message, keywords, answers, style, wasHandedOver, tried } = situation;
  const say = PHRASES[style.language];
  const hasSubject = keywords.size > 0;
  if (!hasSubject && declines(message)) return [say.allRight, say.anythingElse];
  if (!hasSubject && GOODBYE.test(message)) return [say.goodbye];
  if (!hasSubject && THANKS.test(message)) return [say.welcome];

  const opening = [
    GREETING.test(message) && say.hello,
    (answers.length === 0 || !hasSubject) && introduction(persona, situation),
  ];
  const quote = shortened(message.trim().replace(FULL_STOP, ''), LONGEST_QUOTE);
  const receipt = hasSubject && (QUESTION.test(message) ? say.unknown : say.noted(quote));

  const toConfirm = actionToConfirm(offers, situation);
  if (toConfirm) return [...opening, receipt, say.confirm(toConfirm)];
  const canRoute = !wasHandedOver && tried.length === 0 && offers.transfers.length > 0;
  const point = nextPoint(persona, situation);
  // A point beside the subject will do to open with, but not as an answer.
  const mayDigress = !canRoute && (answers.length === 0 || !hasSubject);
  if (point && (point.score > 0 || mayDigress)) return [...opening, point.text];
  if (canRoute) {
    const isStuck = hasSubject && answers.length > 0;
    const names = offers.transfers.map(({ label }) => label);
    return [...opening, isStuck && say.noMatch, say.colleagues(names)];
  }
  const { actions } = offers;
  return [...opening, receipt, actions.length > 0 && say.canUse(actions), say.tellMore];
}

function introduction({ role }: Persona, { style, ownName }: Situation): string | undefined {
  if (role !== undefined && languageOf(role) === style.language) return role;
  return ownName && PHRASES[style.language].here(ownName);
}

/** A member makes one new point a turn. One who was given a keyword is satisfied by its second. */
function toGroup(persona: Persona, situation: Situation): Lines {
  const say = PHRASES[situation.style.language];
  const hasSpoken = situation.since.some(isAnswer);
  if (hasSpoken && persona.keyword) {
    return [situation.style.sentences ? persona.keyword : say.satisfied(persona.keyword)];
  }
  if (persona.sumsUp) return [!hasSpoken && persona.role, ...lastWords(situation)];
  const role = !hasSpoken && !situation.style.sentences && persona.role;
  const lines = [role, nextPoint(persona, situation)?.text].filter(Boolean);
  return lines.length > 0 ? lines : [say.nothingToAdd];
}

/** The closing sentences of the last two turns. */
function lastWords({ since, style }: Situation): string[] {
  return since
    .flatMap((turn) => {
      const name = speakerOf(turn);
      const point = sentencesOf(turn.content.slice(`${name}: `.length)).at(-1);
      return name && point ? PHRASES[style.language].recalled(name, point) : [];
    })
    .slice(-2);
}

/** Of the points not made yet, the one nearest to the message. */
function nextPoint(
  { points }: Persona,
  { keywords, answers }: Situation,
): { text: string; score: number } | undefined {
  const said = answers.join('\n');
  const fresh = points
    .filter((point) => !said.includes(point))
    .map((point) => ({ point, remit: remitOf('', point) }));
  const best = bestMatch(keywords, fresh);
  return best && { text: best.option.point, score: best.score };
}

function report(attempt: Attempt, language: Language): string[] {
  const { call, result } = attempt;
  if (receiverIn(result) !== undefined || isRefusedTransfer(attempt)) return [];
  const say = PHRASES[language];
  const tool = spacedOut(call.name);
  if (result.startsWith('Started in the background')) return [say.started(tool)];
  const error = /^Error: (.*)/s.exec(result)?.[1];
  const text = shortened(error ?? readable(result), LONGEST_RESULT).trim();
  if (text === '') return [say.done(tool)];
  const sentence = FULL_STOP.test(text) ? text : text + say.stop;
  if (error !== undefined) return [say.failed(tool, sentence)];
  const speaksForItself = sentence === text && languageOf(text) === language;
  return [speaksForItself ? text : say.found(sentence)];
}

function readable(result: string): string {
  const value = parseJson(result);
  if (!isJsonObject(value)) return result;
  return Object.entries(value)
    .map(([key, field]) => `${spacedOut(key)}: ${asText(field)}`)
    .join(', ');
}
