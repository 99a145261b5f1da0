import type { ForkModel } from '../engine/debug/forkModel';
import type { World } from '../engine/run/scope';
import { loadModels } from './models';
import { askPerson } from './prompts';
import { toolRunners } from './toolRunners';

/** The browser as a run's outside world. */
export async function loadWorld(wish?: ForkModel): Promise<World> {
  return {
    ...(await loadModels(wish)),
    runners: toolRunners,
    approve: async (subject, signal) => (await askPerson('approval', { subject }, signal)) === true,
    now: Date.now,
    random: Math.random,
    sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  };
}
