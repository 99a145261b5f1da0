import { findAgent } from '../../../design/graph';
import type { Agent, Tool } from '../../../design/schema';
import type { JsonObject } from '../../../json';
import { isPlainAgentTool } from '../features';
import { hasSdkDescription, type Edge } from '../plan';
import { around, array, given, type Code, type Fields } from '../write/code';
import { comment } from '../write/language';
import type { Writer } from '../writer';
import type { Written } from './emitter';

/** Where the Agents SDKs for Python and TypeScript differ by more than their spelling. */
export interface Dialect {
  functionTool(writer: Writer, tool: Tool): string;
  agent(name: string, fields: Fields): string;
  reasoning(effort: string): Code;
  outputType(schema: JsonObject): Code;
  /** The tool name that the SDK gives a handoff to an agent with this plain name. */
  defaultToolName(name: string): string;
  edgeFields(writer: Writer, edge: Edge): Fields;
  /** What `as_tool` needs in order to run outside the helpers. */
  nestedRun: Fields;
  /** Whether the SDK would change this name of a tool, which must then be set afterwards. */
  renames(name: string): boolean;
  agentTable(writer: Writer): string;
  toEveryone(handoffs: Code): string;
}

export const STAND_IN = 'Stands for the group, whose discussion starts when a handoff leads here.';

export function writeAgentsSdk(writer: Writer, dialect: Dialect): Written {
  const { design, plan, language } = writer;
  const nested = new Set(design.tools.filter((tool) => isPlainAgentTool(design, tool)));
  const isLate = (tools: Tool[]): boolean => tools.some((tool) => nested.has(tool));
  const assignment = (owner: string, attribute: string, value: Code): string =>
    language.statement(around(`${owner}.${attribute} = `, value));
  const handoffs = (edges: Edge[]): Code =>
    array(edges.map((edge) => handoffTo(writer, dialect, edge)));

  const agents = plan.agents.map(({ agent, tools }) =>
    dialect.agent(writer.nameOf(agent), {
      name: language.text(agent.name),
      handoffDescription: writer.optional(agent.description || undefined),
      instructions: writer.instructions(agent),
      model: writer.model(agent),
      ...modelFields(writer, dialect, agent),
      tools: tools.length > 0 && !isLate(tools) && writer.listOf(tools),
    }),
  );
  const standIns = plan.standIns.map((group) => {
    const handoffDescription = writer.optional(group.description || undefined);
    const fields = { name: language.text(group.name), handoffDescription, model: 'MODEL' };
    const agent = dialect.agent(writer.nameOf(group), fields);
    return `${comment(language.commentMark, STAND_IN)}\n${agent}`;
  });
  const renamed = design.tools
    .filter(({ name }) => dialect.renames(name))
    .map((tool) => assignment(writer.nameOf(tool), 'name', language.text(tool.name)));
  const wiring = plan.agents.flatMap(({ agent, tools, edges }) => [
    ...(isLate(tools) ? [assignment(writer.nameOf(agent), 'tools', writer.listOf(tools))] : []),
    ...(edges.length > 0 ? [assignment(writer.nameOf(agent), 'handoffs', handoffs(edges))] : []),
  ]);
  return {
    tools: design.tools.flatMap((tool) =>
      nested.has(tool) ? [] : dialect.functionTool(writer, tool),
    ),
    agents: [
      ...agents,
      ...standIns,
      ...[...nested].map((tool) => agentAsTool(writer, dialect, tool)),
      [...renamed, ...wiring].join('\n'),
      dialect.agentTable(writer),
      plan.everyone ? dialect.toEveryone(handoffs(plan.everyone)) : '',
    ],
  };
}

function modelFields(writer: Writer, dialect: Dialect, { settings = {}, output }: Agent): Fields {
  const { temperature, maxTokens, parallelToolCalls, reasoning, toolChoice } = settings;
  const fields = {
    temperature: writer.optional(temperature),
    maxTokens: writer.optional(maxTokens),
    parallelToolCalls: writer.optional(parallelToolCalls),
    reasoning: reasoning && dialect.reasoning(reasoning),
    toolChoice: writer.optional(toolChoice),
  };
  return {
    modelSettings: given(fields).length > 0 && writer.language.record('ModelSettings', fields),
    outputType: output && dialect.outputType(output),
  };
}

export function guardFields(writer: Writer, tool: Tool): Fields {
  return {
    isEnabled: writer.gate(tool),
    needsApproval: tool.approve && writer.language.json(true),
  };
}

function agentAsTool(writer: Writer, dialect: Dialect, tool: Tool): string {
  const { design, language } = writer;
  const agent = tool.kind === 'agent' ? findAgent(design, tool.agent) : undefined;
  const method = `${agent ? writer.nameOf(agent) : ''}.${language.name('asTool')}`;
  const fields = {
    toolName: language.text(tool.name),
    toolDescription: language.text(tool.description),
    ...guardFields(writer, tool),
    ...dialect.nestedRun,
  };
  return language.constant(writer.nameOf(tool), language.call(method, [], fields));
}

function handoffTo(writer: Writer, dialect: Dialect, edge: Edge): Code {
  const { language } = writer;
  const { name } = edge.target;
  const isDefault = /^[\w ]+$/.test(name) && edge.toolName === dialect.defaultToolName(name);
  const fields = {
    toolNameOverride: !isDefault && language.text(edge.toolName),
    // An empty override counts as none.
    toolDescriptionOverride: !hasSdkDescription(edge) && language.text(edge.description || ' '),
    isEnabled: writer.gate(edge.handoff),
    ...dialect.edgeFields(writer, edge),
  };
  const target = writer.nameOf(edge.target);
  return given(fields).length === 0 ? target : language.call('handoff', [target], fields);
}
