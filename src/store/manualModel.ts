import { BY_HAND } from '../engine/debug/forcedModel';
import type { Agent } from '../engine/design/schema';
import type { Model } from '../engine/model/model';
import { askPerson } from './prompts';

/** *Play the model*: the person gets the request, and writes the reply or picks the tool. */
export function manualModel(agent: Agent | undefined): Model {
  return {
    identity: BY_HAND,
    async complete(request, { signal }) {
      const reply = await askPerson('reply', { name: agent?.name, request }, signal);
      return reply ? { ...reply, finish: 'complete' } : { text: '', calls: [], finish: 'stopped' };
    },
  };
}
