import { handoffToolsOf } from '../design/handoffTools';
import type { Agent, Design } from '../design/schema';
import type { JsonObject } from '../json';
import type { Model } from '../model/model';
import type { ModelIdentity, ToolCall } from '../model/reply';

/** A reply that the person gave in a model's place. */
export const BY_HAND: ModelIdentity = { connection: '', model: '', api: 'manual' };

/** The call that crosses from an agent to a target, if an edge leads there. */
export function transferCall(
  design: Design,
  agent: Agent,
  to: string,
  input: JsonObject,
): ToolCall | undefined {
  const tools = handoffToolsOf(design, agent);
  const [key] = [...tools.edges].find(([, edge]) => edge.to === to) ?? [];
  if (key === undefined) return undefined;
  const isSingle = tools.style === 'single';
  return {
    id: '',
    name: isSingle ? tools.name : key,
    arguments: JSON.stringify(isSingle ? { target: key } : input),
  };
}

/** Answers the first request with this call. It then goes through every rule, as a model's would. */
export function forcing<Who>(
  call: ToolCall,
  modelFor: (agent: Who) => Model,
): (agent: Who) => Model {
  let isSpent = false;
  return (agent) => {
    if (isSpent) return modelFor(agent);
    isSpent = true;
    return {
      identity: BY_HAND,
      complete: async () => ({ text: '', calls: [call], finish: 'complete' }),
    };
  };
}
