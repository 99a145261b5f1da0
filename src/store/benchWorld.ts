import type { Pricing } from '../engine/evals/spending';
import { demoModel } from '../engine/model/demo/demoModel';
import { presetIdOf, PRESETS } from '../engine/model/presets';
import type { World } from '../engine/run/scope';
import { useConnections } from './connections';
import { loadWorld } from './world';

/** The chat's world, except that the demo does not pause for the eye to follow. */
export async function loadBenchWorld(): Promise<World> {
  const world = await loadWorld();
  const instantDemo = demoModel({ pauseMs: 0 });
  return {
    ...world,
    modelFor(agent) {
      const model = world.modelFor(agent);
      return model.identity.api === 'demo' ? instantDemo : model;
    },
  };
}

/** The price list is large, so it loads only if it can apply. Tests run without it too. */
export async function loadPricing(): Promise<Pricing | undefined> {
  const { connections } = useConnections.getState();
  if (!connections.some(({ provider }) => PRESETS[presetIdOf(provider)].prices)) return undefined;
  return (await import('../engine/model/prices').catch(() => undefined))?.costOf;
}

/** Lets the page draw and take input. A timer would do, but a hidden tab slows those to one a second. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
