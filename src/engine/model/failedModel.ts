import type { Model } from './model';
import type { Failure, ModelIdentity } from './reply';

/** Stands in for a model that cannot be reached, so that the run says why and sends nothing. */
export function failedModel(identity: ModelIdentity, failure: Failure): Model {
  return {
    identity,
    complete: () => Promise.resolve({ text: '', calls: [], finish: 'failed', failure }),
  };
}
