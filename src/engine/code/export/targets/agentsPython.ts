import type { Tool } from '../../../design/schema';
import { parametersOf } from '../../../run/offer';
import { narrows } from '../features';
import runtime from '../runtime/python/agents.py?raw';
import { isTidy } from '../signature';
import { usesChat } from '../toolBody';
import { call, type Code } from '../write/code';
import { python } from '../write/language';
import type { Writer } from '../writer';
import { guardFields, writeAgentsSdk, type Dialect } from './agentsSdk';
import type { Emitter } from './emitter';
import * as parts from './pythonParts';

const CONTEXT = 'ctx: RunContextWrapper';
const chat = 'ctx.context';

function functionTool(writer: Writer, tool: Tool): string {
  const signature = parts.pythonSignature(tool);
  if (!signature) return schemaTool(writer, tool);
  // The SDK would take a line that ends in a colon for a section of the docstring.
  const isDocstring = isTidy(tool.description) && !tool.description.includes(':');
  const options = {
    nameOverride: writer.nameOf(tool) !== tool.name && python.text(tool.name),
    descriptionOverride: !isDocstring && writer.optional(tool.description || undefined),
    ...guardFields(writer, tool),
  };
  const definition = parts.toolFunction(writer, tool, {
    parameters: [
      ...(usesChat(writer, tool) ? [CONTEXT] : []),
      ...signature.map(parts.annotatedParameter),
    ],
    signature,
    chat,
    docstring: isDocstring ? tool.description : undefined,
  });
  return `${parts.decorator(python.call('function_tool', [], options))}\n${definition}`;
}

function schemaTool(writer: Writer, tool: Tool): string {
  const name = writer.identifiers.claim('function', `run ${tool.name}`);
  const parameters = [CONTEXT, 'args: dict'];
  const declared = python.record('FunctionTool', {
    name: python.text(tool.name),
    description: python.text(tool.description),
    paramsJsonSchema: python.json(parametersOf(tool)),
    strictJsonSchema: 'False',
    onInvokeTool: `with_json(${name})`,
    ...guardFields(writer, tool),
  });
  const definition = parts.toolFunction(writer, tool, { name, parameters, chat });
  return definition + python.gap + python.constant(writer.nameOf(tool), declared);
}

/** The SDK refuses an effort that only another provider knows, unless its check is skipped. */
function reasoningOf(effort: string): Code {
  const isKnown = /^(?:none|minimal|low|medium|high)$/.test(effort);
  return python.record(isKnown ? 'Reasoning' : 'Reasoning.model_construct', {
    effort: python.text(effort),
  });
}

const dialect: Dialect = {
  functionTool,
  agent: (name, fields) => python.constant(name, python.record('Agent', fields)),
  reasoning: reasoningOf,
  outputType: (schema) => call('JsonOutput', python.json(schema)),
  defaultToolName: (name) => `transfer_to_${name.replaceAll(' ', '_').toLowerCase()}`,
  edgeFields: (writer, { handoff: { set, context } }) => ({
    onHandoff: set && call('sets', python.json(set)),
    inputFilter: narrows(context) && call('passes', writer.contextRule(context)),
  }),
  nestedRun: { maxTurns: 'MAX_TURNS' },
  renames: () => false,
  agentTable: parts.agentTable,
  toEveryone: (handoffs) => parts.toEveryone('handoffs', handoffs),
};

export const agentsPython: Emitter = {
  sdk: 'the OpenAI Agents SDK',
  language: python,
  runtime: [...parts.PYTHON_RUNTIME, runtime],
  write: (writer) => writeAgentsSdk(writer, dialect),
};
