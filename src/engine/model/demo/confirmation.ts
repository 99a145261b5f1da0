import type { Offer } from './offers';
import { PHRASES } from './phrases';
import type { Situation } from './situation';

// A tool that is to be used "once the customer confirms" is first offered, and called after a yes.

const CONDITION = /\b(?:once|after|when|if)\b[^.]{0,60}\bconfirm|确认后/i;
const YES =
  /^\W*(?:yes|yeah|yep|sure|ok|okay|please do|do it)\b|go ahead|\bconfirm|^(?:好|是|要$|可以)|确认/i;
const NO = /^\W*(?:no|nope)\b|\b(?:do not|don['’]t)\s+(?:do|go|want|confirm)\b|never mind|^不|别/i;

export function declines(message: string): boolean {
  return NO.test(message);
}

export function awaitsYes({ tool }: Offer, { message, answers }: Situation): boolean {
  const agrees = answers.length > 0 && YES.test(message) && !declines(message);
  return CONDITION.test(tool.description) && !agrees;
}

/** The tool that the agent's last answer asked about. */
export function onTheTable(actions: Offer[], { answers }: Situation): Offer | undefined {
  const last = answers.at(-1) ?? '';
  return actions.find((action) =>
    Object.values(PHRASES).some((say) => last.endsWith(say.confirm(action))),
  );
}
