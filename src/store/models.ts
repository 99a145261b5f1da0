import type { Agent } from '../engine/design/schema';
import { DEFAULT_CALL_CAP } from '../engine/limits';
import type { Model } from '../engine/model/model';

export interface Models {
  /** Without an agent, the default connection's model. */
  modelFor: (agent: Agent | undefined) => Model;
  callCap: number;
}

/** The models for one run, from the connections as they are now. */
export async function loadModels(): Promise<Models> {
  const modelFor = (): Model => {
    throw new Error('No connection is set up.');
  };
  return { modelFor, callCap: DEFAULT_CALL_CAP };
}
