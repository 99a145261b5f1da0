import { DEFAULT_CALL_CAP } from '../src/engine/limits';
import { httpModel } from '../src/engine/model/httpModel';
import type { World } from '../src/engine/run/scope';
import { BASE_URL, type Fetch } from './engine/contender';
import { MODEL } from './replies';

const noTools = (): never => {
  throw new Error('No workload has tools.');
};

/** The engine's outside world, with a real HTTP model on the given `fetch`. */
export function worldOn(fetch: Fetch, callCap = DEFAULT_CALL_CAP): World {
  const model = httpModel(
    { name: 'Bench', provider: 'custom', api: 'chat', baseUrl: BASE_URL, key: 'key', model: MODEL },
    { fetch },
  );
  return {
    modelFor: () => model,
    runners: { script: noTools, ask: noTools, http: noTools, mcp: noTools },
    approve: async () => true,
    callCap,
    now: Date.now,
    sleep: async () => {},
    random: Math.random,
  };
}
