import { nameOf } from '../engine/design/graph';
import type { Design } from '../engine/design/schema';
import type { Cause } from '../engine/evals/results';
import type { Failure } from '../engine/model/reply';
import { catalog } from './catalog';
import { explanationOf, providerSaid } from './failures';
import { allOf } from './format';
import { trailOf } from './places';
import { transcriptText } from './transcript';

function explainFailure(failure: Failure): string {
  return `${explanationOf(failure).cause} ${providerSaid(failure)}`.trimEnd();
}

/** Why a case did not pass, as one sentence. */
function explain(design: Design, cause: Cause): string {
  const name = (id: string): string => nameOf(design, id);
  const route = (ids: string[]): string => trailOf(ids, design);
  switch (cause.kind) {
    case 'noMessages':
      return 'The case has no message.';
    case 'noSuchAgent':
      return `The design has no agent or group with the id "${cause.id}".`;
    case 'unknownKey':
      return `"${cause.key}" is not something that a case can expect, or stands outside "expect".`;
    case 'misspelt':
      return `Nothing that can be called is named "${cause.name}". Did you mean ${cause.meant}?`;
    case 'noStandIn':
      return `${cause.tool} is a live tool. Give the case a stand-in result for it, or allow live tools.`;
    case 'fallback':
      return `The fallback, ${name(cause.to)}, had to take over from ${name(cause.from)}.`;
    case 'loop':
      return `A loop had to be broken: ${route(cause.cycle)}.`;
    case 'repeatedCall':
      return `A loop had to be broken: ${name(cause.agent)} kept calling ${cause.tool}.`;
    case 'turnLimit':
      return 'It reached the turn limit.';
    case 'callCap':
      return 'It reached this device’s limit on model calls.';
    case 'unknownTool':
      return `It called an unknown tool or target: ${cause.tool}.`;
    case 'notOffered':
      return `It called ${cause.tool}, which it had not been offered.`;
    case 'severalHandoffs':
      return `It asked for several handoffs at once: ${allOf(cause.tools)}.`;
    case 'selectorFailed':
      return transcriptText.selectorFailed(name(cause.group));
    case 'stopScriptFailed':
      return transcriptText.stopScriptFailed(name(cause.group));
    case 'guardrailFailed':
      return `A guardrail could not run: ${cause.detail}`;
    case 'agent':
      return `Expected ${name(cause.expected)}, but ${cause.actual === undefined ? 'nobody' : name(cause.actual)} answered.`;
    case 'path':
      return `Expected the path ${route(cause.expected)}, but it took ${route(cause.actual)}.`;
    case 'firstCall':
      return `Expected ${cause.expected ?? 'no call'} first, but got ${cause.actual ?? 'no call'}.`;
    case 'notCalled':
      return `${cause.tool} was never called.`;
    case 'called':
      return `${cause.tool} was called, and must not be.`;
    case 'contains':
      return `The reply does not contain "${cause.text}".`;
    case 'blocked':
      return 'A guardrail blocked the turn.';
    case 'announced':
      return `${name(cause.agent)} announced a transfer but did not make it.`;
    case 'provider':
      return explainFailure(cause.failure);
  }
}

export const causeText = catalog('causeText', { explain, explainFailure });
