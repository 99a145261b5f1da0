import { isJsonObject, parseJson } from '../../json';
import type { ModelRequest } from '../model';
import { bestMatch, match, remitOf, type Match } from './match';
import { isAboutRouting, type Offer, type Offers } from './offers';
import { receiverIn, type Outcome, type Situation } from './situation';
import { keywordsOf, sentencesOf } from './words';

export type Choice = Match & { option: Offer };

const MOST_CALLS = 4;
const WANTS_CONFIRMATION = /\b(?:once|after|when|if)\b[^.]{0,60}\bconfirm|确认后/i;
const AGREEMENT =
  /^\W*(?:yes|yeah|yep|sure|ok|okay|please do|do it)\b|go ahead|\bconfirm|^(?:好|是|可以)|确认/i;
/** "Where is my order?" must not call `cancel_order`. */
const DRASTIC = keywordsOf('cancel delete remove close reset');

/** The calls to make now. None means that it is time to answer. */
export function choose(request: ModelRequest, offers: Offers, situation: Situation): Choice[] {
  const { toolChoice = 'auto', parallelToolCalls } = request.settings;
  if (toolChoice === 'none') return [];
  const all = [...offers.actions, ...offers.transfers];
  const named = bestMatch(
    situation.keywords,
    all.filter(({ tool }) => tool.name === toolChoice),
  );
  if (named) return [named];

  const transfer = chooseTransfer(request.instructions, offers, situation);
  if (transfer) return [transfer];
  const actions = fittingActions(offers.actions, situation)
    .filter(({ option }) => !isTried(option, situation) && !awaitsConfirmation(option, situation))
    .slice(0, parallelToolCalls === false ? 1 : MOST_CALLS);
  if (actions.length > 0 || toolChoice !== 'required') return actions;
  const forced = bestMatch(situation.keywords, all);
  return forced ? [forced] : [];
}

/** The tool that fits the message, but may only be used once the person agrees. */
export function actionToConfirm({ actions }: Offers, situation: Situation): Offer | undefined {
  return fittingActions(actions, situation)
    .map(({ option }) => option)
    .find((action) => awaitsConfirmation(action, situation));
}

function chooseTransfer(
  instructions: string,
  { actions, transfers }: Offers,
  { keywords, tried, ownName = '', answers }: Situation,
): Choice | undefined {
  const refused = tried.filter(({ result }) => receiverIn(result) === undefined);
  const open = transfers.filter((offer) => !refused.some((outcome) => isCallOf(offer, outcome)));
  const best = bestMatch(keywords, open);
  if (!best || best.score === 0) return undefined;
  const ownWork = [
    ...sentencesOf(instructions).filter((sentence) => !isAboutRouting(sentence)),
    ...actions.map(({ tool }) => `${tool.name} ${tool.description}`),
  ];
  const own = match(keywords, remitOf(ownName, ownWork.join(' ')));
  // An agent in mid-conversation keeps a tie. One that has not spoken yet passes it on, which is
  // how agents with overlapping remits come to ping-pong.
  const isBetter = answers.length > 0 ? best.score > own.score : best.score >= own.score;
  return isBetter ? best : undefined;
}

/** The best tool for the message, then the best for the words that are left, and so on. */
function fittingActions(actions: Offer[], situation: Situation): Choice[] {
  const left = new Map(situation.keywords);
  const asked = actions.find((action) => isAgreedTo(action, situation));
  const chosen: Choice[] = asked ? [{ ...match(left, asked.remit), option: asked }] : [];
  const safe = actions.filter(({ remit }) =>
    [...remit.name.keys()].every((key) => !DRASTIC.has(key) || left.has(key)),
  );
  for (let best = bestMatch(left, safe); best?.score; best = bestMatch(left, safe)) {
    if (best.option !== asked) chosen.push(best);
    for (const key of best.words.keys()) left.delete(key);
  }
  return chosen;
}

function isAgreedTo(action: Offer, { message, answers }: Situation): boolean {
  const wasOffered = answers.at(-1)?.includes(`“${action.label}”`) ?? false;
  return wasOffered && WANTS_CONFIRMATION.test(action.tool.description) && AGREEMENT.test(message);
}

function awaitsConfirmation(action: Offer, { message }: Situation): boolean {
  return WANTS_CONFIRMATION.test(action.tool.description) && !AGREEMENT.test(message);
}

function isTried(offer: Offer, { tried }: Situation): boolean {
  return tried.some((outcome) => isCallOf(offer, outcome));
}

function isCallOf({ tool, args }: Offer, { call }: Outcome): boolean {
  if (call.name !== tool.name) return false;
  const given = parseJson(call.arguments);
  return args.target === undefined || (isJsonObject(given) && given.target === args.target);
}
