import { toolsOf } from '../design/graph';
import { handoffSpecs, handoffToolsOf } from '../design/handoffTools';
import type { Agent, Design, Tool } from '../design/schema';
import { placeholdersIn } from '../design/template';
import type { JsonObject } from '../json';
import { variablesOf, type Thread, type Withheld } from '../log/state';
import type { ToolSpec } from '../model/model';
import { unmet } from './variables';

/** The tools in an agent's request: its own, then its handoffs. */
export function offerTo(
  design: Design,
  thread: Thread,
  agent: Agent,
  withheld?: Withheld,
): ToolSpec[] {
  if (withheld === 'tools') return [];
  const variables = variablesOf(design, thread);
  const isOpen = (gated: { requires?: string[] }): boolean => unmet(gated, variables).length === 0;
  const own = toolsOf(design, agent)
    .filter(isOpen)
    .map((tool) => ({
      name: tool.name,
      description: tool.description,
      parameters: parametersOf(tool),
    }));
  if (withheld === 'handoffs' || thread.discussions.length > 0) return own;
  return [...own, ...handoffSpecs(design, handoffToolsOf(design, agent), isOpen)];
}

/** Its own schema or, lacking one, the texts that its kind needs. */
export function parametersOf(tool: Tool): JsonObject {
  if (tool.parameters) return { type: 'object', ...tool.parameters };
  if (tool.kind === 'agent') return textParameters(['input'], ['input']);
  if (tool.kind !== 'http') return { type: 'object', properties: {} };
  const inUrl = placeholdersIn(tool.url);
  const required = inUrl.filter(({ hasDefault }) => !hasDefault).map(({ name }) => name);
  return textParameters(
    inUrl.map(({ name }) => name),
    [...new Set(required)],
  );
}

function textParameters(names: string[], required: string[]): JsonObject {
  const properties = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  return { type: 'object', properties, required };
}
