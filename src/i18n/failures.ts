import type { Failure } from '../engine/model/reply';
import { catalog } from './catalog';
import { transcriptText } from './transcript';

interface Explanation {
  cause: string;
  advice: string;
}

export const failureReasons = catalog('failureReasons', {
  noKey: {
    cause: 'The provider needs a key, and none was sent.',
    advice: 'Enter the key. A new tab needs it again, unless it was remembered.',
  },
  dailyLimit: {
    cause: 'The account’s daily limit for this model is used up.',
    advice: 'Wait until it resets, choose another model, or move to a higher tier.',
  },
  forbidden: {
    cause: 'The provider refused access.',
    advice: 'Check that your key may use this model, and that the provider serves your region.',
  },
  overRateLimit: {
    cause: 'This one request is larger than the account’s limit for a minute.',
    advice: 'Shorten the chat or lower the agent’s token limit, or move to a higher tier.',
  },
  noTools: {
    cause: 'This model does not take tools, and handoffs are tools.',
    advice: 'Choose a model that can call tools. On your own server, turn tool calls on.',
  },
  offline: { cause: 'This device is offline.', advice: 'Connect to a network, then try again.' },
  denied: {
    cause: 'The browser denies this page access to your local network.',
    advice: 'Allow it in the browser’s Site settings, then try again.',
  },
  cors: {
    cause: 'The server answers, but does not let this page read it (CORS).',
    advice:
      'Check the base URL, which must not redirect. If it is right, have the server allow this page’s origin and the Authorization and Content-Type headers.',
  },
  redirect: {
    cause: 'The address redirects, and a key is never sent on.',
    advice: 'Enter the address that it leads to as the base URL.',
  },
} satisfies Record<NonNullable<Failure['reason']>, Explanation>);

/** What went wrong and what to do next, as closely as is known. */
export function explanationOf({ kind, reason }: Failure): Explanation {
  return reason ? failureReasons[reason] : transcriptText.failure[kind];
}

/** The status and the provider's own words, as far as there are any. */
export function providerSaid({ status, detail }: Failure, colon = ': '): string {
  return [status && transcriptText.httpStatus(status), detail].filter(Boolean).join(colon);
}
