import type { ForkModel } from '../engine/debug/forkModel';
import type { Agent } from '../engine/design/schema';
import { chooseModel } from '../engine/model/chooseModel';
import { failedModel } from '../engine/model/failedModel';
import type { Model } from '../engine/model/model';
import { defaultConnection, useConnections } from './connections';
import { manualModel } from './manualModel';
import { useTrust } from './trust';

export interface Models {
  /** Without an agent, the default connection's model. */
  modelFor: (agent: Agent | undefined) => Model;
  callCap: number;
}

/** The models for one run, from the connections as they are now. A wish holds for every agent. */
export async function loadModels(wish?: ForkModel): Promise<Models> {
  const setup = useConnections.getState();
  const choices = {
    connections: setup.connections,
    usual: wish ? undefined : defaultConnection(setup),
    agentsChoose: wish !== undefined || (useTrust.getState().modelsAccepted && !setup.override),
  };
  const [{ demoModel }, { connectedModel }] = await Promise.all([
    import('../engine/model/demo/demoModel'),
    import('./connectedModel'),
  ]);

  const modelFor = (agent: Agent | undefined): Model => {
    const choice = chooseModel(wish ?? agent, choices);
    if (choice.kind === 'demo') return setup.byHand && !wish ? manualModel(agent) : demoModel();
    if (choice.kind === 'connection') return connectedModel(choice.connection, choice.model);
    const identity = { connection: choice.name, model: choice.model, api: 'chat' } as const;
    return failedModel(identity, { kind: 'noConnection', detail: choice.name });
  };
  return { modelFor, callCap: setup.callCap };
}
