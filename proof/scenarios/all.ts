import { askOf } from '../../src/engine/evals/testCase';
import { examples } from '../../src/examples/gallery';
import type { Scenario } from '../batonRun';
import { GROUPS } from './groups';
import { GUARDS } from './guards';
import { ROUTING } from './routing';
import { tools } from './tools';

/** Each example's cases as one conversation, and designs for what the examples leave out. */
export function scenarios(servers: { http: string; mcp: string }): Record<string, Scenario> {
  const bundled = examples.map(({ id, design }) => [
    id,
    { design, messages: design.cases.map(askOf) },
  ]);
  return {
    ...Object.fromEntries(bundled),
    ...ROUTING,
    ...GUARDS,
    ...GROUPS,
    tools: tools(servers),
  };
}
