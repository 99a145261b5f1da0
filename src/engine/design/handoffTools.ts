import type { JsonObject } from '../json';
import { MAX_TOOLS_PER_REQUEST } from '../limits';
import { argumentsOf } from '../log/arguments';
import type { ToolSpec } from '../model/model';
import type { ToolCall } from '../model/reply';
import { findHolder, handoffsFrom, nameOf, toolsOf } from './graph';
import type { Agent, Design, Handoff } from './schema';
import { LONGEST_TOOL_NAME, validToolName } from './toolName';

export const TRANSFER_PREFIX = 'transfer_to_';

const NO_INPUT: JsonObject = {
  type: 'object',
  properties: {},
  required: [],
  additionalProperties: false,
};

/** How an agent's outgoing edges reach the model (R5). */
export type HandoffTools =
  | { style: 'perTarget'; edges: Map<string, Handoff> }
  | { style: 'single'; name: string; edges: Map<string, Handoff> };

/** Edges are keyed by what the model says to cross them: a tool's name, or a target's. */
export function handoffToolsOf(design: Design, agent: Agent): HandoffTools {
  const edges = handoffsFrom(design, agent.id);
  const taken = new Set(toolsOf(design, agent).map((tool) => tool.name));
  if (design.handoffStyle === 'single' || taken.size + edges.length > MAX_TOOLS_PER_REQUEST) {
    const byTarget = new Map(edges.map((edge) => [nameOf(design, edge.to), edge]));
    return { style: 'single', name: claim('handoff', taken), edges: byTarget };
  }
  // Names that the designer chose are claimed first, so that a derived one never displaces them.
  const chosen = edges.map(({ toolName }) => toolName && claim(validToolName(toolName), taken));
  const named = edges.map((edge, index) => {
    return [chosen[index] || claim(derivedName(design, edge.to), taken), edge] as const;
  });
  return { style: 'perTarget', edges: new Map(named) };
}

/** The tools for those edges that are open now. */
export function handoffSpecs(
  design: Design,
  tools: HandoffTools,
  isOpen: (edge: Handoff) => boolean,
): ToolSpec[] {
  const open = [...tools.edges].filter(([, edge]) => isOpen(edge));
  if (tools.style === 'perTarget') {
    return open.map(([name, edge]) => ({
      name,
      description: edge.toolDescription ?? derivedDescription(design, edge),
      parameters: edge.input ? { type: 'object', ...edge.input } : NO_INPUT,
    }));
  }
  if (open.length === 0) return [];
  const targets = open.map(
    ([name, edge]) => `- ${name}: ${edge.toolDescription ?? purposeOf(design, edge)}`,
  );
  return [
    {
      name: tools.name,
      description: ['Handoff to another agent to handle the request.', ...targets].join('\n'),
      parameters: choiceParameters(
        'target',
        open.map(([name]) => name),
      ),
    },
  ];
}

/** The key of the edge that a call asks for. None if it calls the single tool and names no target. */
export function keyAskedBy(tools: HandoffTools, call: ToolCall): string | undefined {
  if (tools.style === 'perTarget' || call.name !== tools.name) return call.name;
  const target = argumentsOf(call)?.target;
  return typeof target === 'string' ? target : undefined;
}

/** Whether a call is to one of these tools, as against one that only looks like a transfer. */
export function isHandoffTool(tools: HandoffTools, { name }: ToolCall): boolean {
  return tools.style === 'single' ? name === tools.name : tools.edges.has(name);
}

export function edgeAskedBy(tools: HandoffTools, call: ToolCall): Handoff | undefined {
  return isHandoffTool(tools, call) ? tools.edges.get(keyAskedBy(tools, call) ?? '') : undefined;
}

/** The first of an agent's calls that names one of its edges, whether or not that edge is open. */
export function firstTransfer(
  design: Design,
  agent: Agent,
  calls: ToolCall[],
): { call: string; to: string } | undefined {
  if (calls.length === 0) return undefined;
  const tools = handoffToolsOf(design, agent);
  for (const call of calls) {
    const edge = edgeAskedBy(tools, call);
    if (edge) return { call: call.id, to: edge.to };
  }
  return undefined;
}

/** The parameters of a tool whose one argument picks from a list. */
export function choiceParameters(argument: string, options: string[]): JsonObject {
  return {
    ...NO_INPUT,
    properties: { [argument]: { type: 'string', enum: options } },
    required: [argument],
  };
}

/** What a model is told about an edge's target, and about when to cross to it. */
export function purposeOf(design: Design, edge: Handoff): string {
  return [findHolder(design, edge.to)?.description, edge.when].filter(Boolean).join(' ');
}

function derivedDescription(design: Design, edge: Handoff): string {
  const opening = `Handoff to the ${nameOf(design, edge.to)} agent to handle the request.`;
  return `${opening} ${purposeOf(design, edge)}`.trimEnd();
}

export function derivedName(design: Design, target: string): string {
  const name = nameOf(design, target);
  const stem = /[A-Za-z]/.test(name) ? name : target;
  return TRANSFER_PREFIX + stem.replace(/[^A-Za-z0-9]/gu, '_').toLowerCase();
}

function claim(wanted: string, taken: Set<string>): string {
  let name = wanted.slice(0, LONGEST_TOOL_NAME);
  for (let copy = 2; taken.has(name); copy++) {
    const suffix = `_${copy}`;
    name = wanted.slice(0, LONGEST_TOOL_NAME - suffix.length) + suffix;
  }
  taken.add(name);
  return name;
}
