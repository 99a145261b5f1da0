/** The package behind each module that an export may import, at the version it is proved on. */
const PACKAGES: Record<string, string> = {
  agents: 'openai-agents==0.30.0',
  httpx: 'httpx==0.29.0',
  langchain: 'langchain==1.7.1',
  langchain_openai: 'langchain-openai==1.8.11',
  langgraph_swarm: 'langgraph-swarm==0.1.0',
  mcp: 'mcp==1.30.0',
  // The package named swarm on PyPI is unrelated.
  swarm: 'git+https://github.com/openai/swarm.git',
};

const NODE_PACKAGES: Record<string, string> = {
  '@openai/agents': '0.20.0',
  openai: '7.83.0',
  'quickjs-emscripten': '0.32.0',
  zod: '4.6.7',
};

export const TSX_VERSION = '4.23.18';

export function pythonRequirements(modules: string[]): string[] {
  return [...new Set(modules.flatMap((module) => PACKAGES[module.split('.')[0] ?? ''] ?? []))];
}

/** The SDK needs zod whether or not the file does. */
export function nodeDependencies(modules: string[]): Record<string, string> {
  const isNeeded = ([name]: [string, string]): boolean => name === 'zod' || modules.includes(name);
  return Object.fromEntries(Object.entries(NODE_PACKAGES).filter(isNeeded));
}
