import type { CallStep, MarkStep, Step, ToolStep } from '../../engine/debug/steps';
import { nameOf } from '../../engine/design/graph';
import type { ModelIdentity } from '../../engine/model/reply';
import { timelineText } from '../../i18n/timeline';

const { bar, mark } = timelineText;

/** Only a model call's name starts with its agent's. */
export function nameOfStep(step: Step): string {
  if (step.kind === 'call')
    return timelineText.callName(nameOf(step.design, step.lane), step.request.request);
  return step.kind === 'tool' ? timelineText.toolName(step.call.name) : nameOfMark(step);
}

function nameOfMark({ event, design }: MarkStep): string {
  if (event.type === 'user') return event.steering ? mark.steering : mark.user;
  if (event.type === 'approval') return event.granted ? mark.approved : mark.denied;
  if (event.type === 'handoff')
    return mark.handoff(nameOf(design, event.from), nameOf(design, event.to));
  return mark[event.type];
}

export function nameOfModel({ api, connection, model }: ModelIdentity): string {
  return api === 'demo' || api === 'manual' ? timelineText.source[api] : `${connection} · ${model}`;
}

/** What came of a model call, in a word or two. */
export function outcomeOf({ request, reply, transfer, design }: CallStep): string {
  if (!reply) return bar.running;
  if (reply.finish === 'failed' || reply.finish === 'stopped') return bar[reply.finish];
  if (request.purpose.kind !== 'reply') return bar[request.purpose.kind];
  if (transfer) return bar[transfer.outcome](nameOf(design, transfer.to));
  return reply.calls.length > 0 ? bar.tools(reply.calls.length) : bar.reply;
}

export function wentWrong(step: CallStep | ToolStep): boolean {
  if (step.kind === 'call')
    return step.reply?.finish === 'failed' || (step.transfer?.outcome ?? 'crossed') !== 'crossed';
  return step.late ? !step.late.ok : step.result?.status === 'error';
}
