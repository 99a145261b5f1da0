import type { Target } from '../engine/code/export/exportCode';
import type { Sdk } from '../engine/code/import/evaluate/values';

// Names of products, which no language translates.

export const SDK_NAMES: Record<Sdk, string> = {
  agentsPython: 'OpenAI Agents SDK (Python)',
  agentsTypeScript: 'OpenAI Agents SDK (TypeScript)',
  swarm: 'Swarm (Python)',
  langgraph: 'LangGraph Swarm (Python)',
};

export const TARGET_NAMES: Record<Target, string> = {
  'agents-python': SDK_NAMES.agentsPython,
  'agents-typescript': SDK_NAMES.agentsTypeScript,
  swarm: SDK_NAMES.swarm,
  langgraph: SDK_NAMES.langgraph,
  mermaid: 'Mermaid',
};
