import { adjustedTarget, NO_ADJUSTMENTS } from './adjustments';
import { FORMATS } from './formats';
import type { ModelRequest } from './model';
import { presetIdOf, PRESETS } from './presets';
import type { ModelIdentity, ModelReply } from './reply';

/** A logged call as it went over the wire, by the same functions that sent it. */
export function sentRequest(
  request: ModelRequest,
  { api, provider, model, issuer }: ModelIdentity,
  reply?: ModelReply,
): { path: string; body: object } {
  const format = FORMATS[api === 'responses' ? api : 'chat'];
  const target = { model, issuer, dialect: PRESETS[presetIdOf(provider)].dialect };
  return {
    path: format.path,
    body: format.body(request, adjustedTarget(target, reply?.adjustments ?? NO_ADJUSTMENTS)),
  };
}
