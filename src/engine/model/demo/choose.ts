import type { ModelRequest } from '../model';
import { awaitsYes, declines, onTheTable } from './confirmation';
import { bestMatch, match, remitOf, WEIGHT, type Match, type Remit } from './match';
import { isAboutRouting, type Offer, type Offers } from './offers';
import { isRefusedTransfer, type Situation } from './situation';
import { keywordsOf, sentencesOf, type Keywords } from './words';

export type Choice = Match & { option: Offer };

const MOST_CALLS = 4;
const CARRIES_ON = /^\W*(?:it|that|the|they|this|yes|no)\b|^[它那这是对不]/i;
const FIRST_STEP =
  /^(?:Look|Check|Search|Find|Read)\b.{0,80}?\b(?:before|first)\b|先(?:查|搜).{0,20}/;
/** "Where is my order?" must not call `cancel_order`. */
const DRASTIC = keywordsOf('cancel delete remove close reset');

/** The calls to make now. None means that it is time to answer. */
export function choose(request: ModelRequest, offers: Offers, situation: Situation): Choice[] {
  const { toolChoice = 'auto', parallelToolCalls } = request.settings;
  if (toolChoice === 'none') return [];
  const wanted =
    toolChoice === 'auto' || toolChoice === 'required'
      ? freeChoice(request.instructions, offers, situation)
      : [];
  if (wanted.length > 0 || toolChoice === 'auto') {
    return wanted.slice(0, parallelToolCalls === false ? 1 : MOST_CALLS);
  }
  const allowed = [...offers.actions, ...offers.transfers].filter(
    ({ tool }) => toolChoice === 'required' || tool.name === toolChoice,
  );
  const forced = bestMatch(situation.keywords, allowed);
  return forced ? [forced] : [];
}

/** The tool that fits the conversation, but may only be used once the person agrees. */
export function actionToConfirm({ actions }: Offers, situation: Situation): Offer | undefined {
  if (declines(situation.message)) return undefined;
  return fittingActions(actions, situation)
    .map(({ option }) => option)
    .find((action) => awaitsYes(action, situation));
}

function freeChoice(instructions: string, offers: Offers, situation: Situation): Choice[] {
  const { tried } = situation;
  // After a loop or a denial the person has waited long enough for an answer.
  if (tried.some(isRefusedTransfer)) return [];
  const transfer = chooseTransfer(instructions, offers, situation);
  if (transfer) return [transfer];
  const fitting = fittingActions(offers.actions, situation);
  const first = firstStep(instructions, offers.actions, fitting, situation);
  return (first ? [first, ...fitting] : fitting).filter(
    ({ option }) =>
      !tried.some(({ call }) => call.name === option.tool.name) && !awaitsYes(option, situation),
  );
}

/**
 * The tool that an instruction puts first. "Look up the order before you promise anything" comes
 * before an agent's first use of another tool, and "Check the PIN before you tell the balance"
 * answers a question about the balance that no tool on offer fits.
 */
function firstStep(
  instructions: string,
  actions: Offer[],
  fitting: Choice[],
  { keywords, answers }: Situation,
): Choice | undefined {
  for (const sentence of sentencesOf(instructions)) {
    const [step] = FIRST_STEP.exec(sentence) ?? [];
    const best =
      step &&
      bestMatch(
        keywordsOf(step),
        actions.filter(({ remit }) => isSafe(remit, keywords)),
      );
    if (!best || best.score < WEIGHT.name) continue;
    const { option } = best;
    const sequel = match(keywords, remitOf('', sentence.replace(step, '')));
    const isDue =
      fitting.length === 0
        ? sequel.score > 0
        : answers.length === 0 && !option.tool.parameters.required;
    if (isDue && !fitting.some((fit) => fit.option === option)) return { ...sequel, option };
  }
  return undefined;
}

function chooseTransfer(
  instructions: string,
  { actions, transfers }: Offers,
  situation: Situation,
): Choice | undefined {
  const { message, keywords, ownName = '', answers } = situation;
  const best = bestMatch(keywords, transfers);
  if (!best?.score) return askedFor(message, transfers);
  const ownWork = [
    ...sentencesOf(instructions).filter(
      (sentence) => !isAboutRouting(sentence) && !sentence.includes(best.option.label),
    ),
    ...actions.map(({ tool }) => `${tool.name} ${tool.description}`),
  ];
  const own = match(keywords, remitOf(ownName, ownWork.join(' ')));
  // An agent that has not spoken yet passes a tie on, which is how overlapping agents ping-pong.
  if (answers.length === 0) return best.score >= own.score ? best : undefined;
  return best.score > own.score && best.score >= scoreToLeave(situation) ? best : undefined;
}

/** In mid-conversation it takes a clear change of subject, the more so for a specialist. */
function scoreToLeave({ message, said, wasHandedOver }: Situation): number {
  const carriesOn = CARRIES_ON.test(message) && keywordsOf(said[1] ?? '').size > 0;
  if (!wasHandedOver) return carriesOn ? WEIGHT.description : WEIGHT.topic;
  return CARRIES_ON.test(message) ? WEIGHT.name : WEIGHT.description;
}

/** A name such as "B" or "Help" has no keyword, yet "talk to B" is clear. */
function askedFor(message: string, transfers: Offer[]): Choice | undefined {
  const wanted = /\b(?:to|with) (?:the )?(\w+)\W*$/i.exec(message)?.[1]?.toLowerCase();
  const option = transfers.find(({ label }) => label.toLowerCase() === wanted);
  return option && { option, score: WEIGHT.name, words: new Map() };
}

/** The best tool for the message, then the best for the words that are left, and so on. */
function fittingActions(actions: Offer[], situation: Situation): Choice[] {
  const left = new Map(situation.keywords);
  const offered = onTheTable(actions, situation);
  const chosen: Choice[] = offered ? [{ ...match(left, offered.remit), option: offered }] : [];
  const safe = actions.filter(({ remit }) => isSafe(remit, left));
  for (let best = bestMatch(left, safe); best?.score; best = bestMatch(left, safe)) {
    if (best.option !== offered) chosen.push(best);
    for (const key of best.words.keys()) left.delete(key);
  }
  return chosen;
}

function isSafe({ name }: Remit, asked: Keywords): boolean {
  return [...name.keys()].every((key) => !DRASTIC.has(key) || asked.has(key));
}
