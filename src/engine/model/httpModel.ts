import {
  adjustedTarget,
  Lessons,
  nextAdjustments,
  NO_ADJUSTMENTS,
  type Adjustments,
} from './adjustments';
import { issuerOf, type Endpoint } from './endpoint';
import { FORMATS } from './formats';
import { exchange, type Exchanged } from './http/exchange';
import type { Transport } from './http/send';
import type { CallOptions, Model, ModelRequest } from './model';
import { PRESETS } from './presets';
import type { ModelReply } from './reply';

const OWN_FIELDS = ['stream_options', 'include', 'reasoning.summary'];

/** A provider's model, over either API. Keep the instance: it learns what its provider refuses. */
export function httpModel(endpoint: Endpoint, transport: Transport = {}): Model {
  const { name, provider, model, api } = endpoint;
  const issuer = issuerOf(endpoint);
  const identity = { connection: name, provider, model, api, issuer };
  const { dialect } = PRESETS[provider];
  const line = { ...transport, endpoint, format: FORMATS[api] };
  const target = { model, dialect, issuer };
  const lessons = new Lessons();

  async function complete(request: ModelRequest, options: CallOptions): Promise<ModelReply> {
    const bodyWith = (adjustments: Adjustments): object =>
      line.format.body(request, adjustedTarget(target, adjustments));
    const recalled = lessons.recall(() => bodyWith(NO_ADJUSTMENTS));
    const { toolChoice = 'auto' } = request.settings;
    const isChoiceLost = dialect.toolChoice === 'unsupported' && toolChoice !== 'auto';
    let adjustments = recalled;
    // Each adjustment is made once at most, so this ends.
    while (!options.signal.aborted) {
      const outcome = await exchange(line, bodyWith(adjustments), options);
      const { failure, text, reasoning } = outcome;
      const refused = failure?.kind === 'badRequest' && !text && !reasoning;
      const next = refused && nextAdjustments(failure.detail, adjustments, bodyWith);
      if (next) {
        adjustments = next;
        continue;
      }
      if (!failure && adjustments !== recalled)
        lessons.learn(adjustments, bodyWith(NO_ADJUSTMENTS));
      const dropped = fieldsToTell(adjustments, recalled, isChoiceLost);
      return {
        ...replyOf(outcome, target.issuer, options.signal),
        ...(dropped.length > 0 && { droppedFields: dropped }),
        ...(adjustments.dropped.length + adjustments.repairs.length > 0 && { adjustments }),
      };
    }
    return { text: '', calls: [], finish: 'stopped' };
  }

  return { identity, complete };
}

/** A designer's setting is named each time that it is left out, and a field of our own only once. */
function fieldsToTell(made: Adjustments, recalled: Adjustments, isChoiceLost: boolean): string[] {
  const isNews = (field: string): boolean =>
    !OWN_FIELDS.includes(field) || !recalled.dropped.includes(field);
  return [...made.dropped.filter(isNews), ...(isChoiceLost ? ['tool_choice'] : [])];
}

/** Only a reply that ran to its end has calls, or data to replay. */
function replyOf(
  { failure, finish, calls, replayData, usage, ...written }: Exchanged,
  issuer: string,
  signal: AbortSignal,
): ModelReply {
  const partial = { ...written, ...(usage && { usage }), calls: [] };
  if (signal.aborted) return { ...partial, finish: 'stopped' };
  if (failure || !finish) return { ...partial, finish: 'failed', failure };
  if (finish !== 'complete') return { ...partial, finish };
  return { ...partial, calls, finish, ...(replayData && { replay: { issuer, data: replayData } }) };
}
