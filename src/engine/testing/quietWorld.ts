import type { World } from '../run/scope';
import { failed } from '../tools/outcome';
import { runInQuickJs } from '../tools/quickJs';

/** Real scripts, no servers, no waiting, and a person who approves everything. */
export function quietWorld(changes: Partial<World> & Pick<World, 'modelFor'>): World {
  const offline = async () => failed('No server.');
  return {
    runners: { script: (call) => runInQuickJs(call), ask: offline, http: offline, mcp: offline },
    approve: async () => true,
    callCap: 100,
    now: () => 0,
    sleep: async () => {},
    random: () => 0,
    ...changes,
  };
}
