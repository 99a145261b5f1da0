import type { Tool } from '../../../design/schema';
import { parametersOf } from '../../../run/offer';
import type { Edge } from '../plan';
import offers from '../runtime/python/offers.py?raw';
import runtime from '../runtime/python/swarm.py?raw';
import { isTidy } from '../signature';
import { usesChat } from '../toolBody';
import { array, given, type Fields } from '../write/code';
import { comment, python } from '../write/language';
import type { Writer } from '../writer';
import { STAND_IN } from './agentsSdk';
import type { Emitter, Written } from './emitter';
import * as parts from './pythonParts';

/** Swarm names and describes a tool by its function. What `def` cannot say is set afterwards. */
function described(identifier: string, name: string, description: string, more: Fields = {}) {
  const isDocstring = isTidy(description);
  const attributes = given({
    __name__: identifier !== name && python.text(name),
    __doc__: !isDocstring && description !== '' && python.text(description),
    ...more,
  }).map(([attribute, value]) => python.constant(`${identifier}.${attribute}`, value));
  return { docstring: isDocstring ? description : undefined, attributes: attributes.join('\n') };
}

function toolFunction(writer: Writer, tool: Tool): string[] {
  const signature = parts.pythonSignature(tool);
  const needsChat = usesChat(writer, tool);
  const isWhole = !needsChat && signature?.every((each) => !each.description && !each.options);
  const { docstring, attributes } = described(writer.nameOf(tool), tool.name, tool.description, {
    parameters: !isWhole && python.json(parametersOf(tool)),
  });
  const parameters = [
    ...(needsChat ? ['context_variables'] : []),
    ...(signature?.map(parts.plainParameter) ?? ['**args']),
  ];
  const chat = 'context_variables["chat"]';
  return [parts.toolFunction(writer, tool, { parameters, signature, chat, docstring }), attributes];
}

function write(writer: Writer): Written {
  const { design, plan } = writer;
  const transfers: string[] = [];
  const known = new Map<string, string>();
  // Edges that a model could not tell apart share one function.
  const transferFor = ({ target, toolName, description }: Edge): string => {
    const key = JSON.stringify([target.id, toolName, description]);
    const identifier = known.get(key) ?? writer.identifiers.claim('handoff', toolName);
    if (known.has(key)) return identifier;
    known.set(key, identifier);
    const { docstring, attributes } = described(identifier, toolName, description);
    const lines = [...parts.docstringOf(docstring), `    return ${writer.nameOf(target)}`];
    transfers.push([`def ${identifier}() -> Agent:`, ...lines].join('\n'), attributes);
    return identifier;
  };

  const agents = plan.agents.map(({ agent, tools, edges }) => {
    const functions = [...tools.map((tool) => writer.nameOf(tool)), ...edges.map(transferFor)];
    const fields = {
      name: python.text(agent.name),
      instructions: writer.instructions(agent),
      model: writer.model(agent),
      functions: functions.length > 0 && array(functions),
    };
    return python.constant(writer.nameOf(agent), python.record('Agent', fields));
  });
  const standIns = plan.standIns.map((group) => {
    const agent = python.record('Agent', { name: python.text(group.name) });
    return `${comment('#', STAND_IN)}\n${python.constant(writer.nameOf(group), agent)}`;
  });
  const everyone = plan.everyone?.map(transferFor);
  return {
    tools: [...design.tools.flatMap((tool) => toolFunction(writer, tool)), ...transfers],
    agents: [
      ...agents,
      ...standIns,
      parts.agentTable(writer),
      everyone ? parts.toEveryone('functions', array(everyone)) : '',
    ],
  };
}

export const swarm: Emitter = {
  sdk: 'Swarm',
  language: python,
  runtime: [...parts.PYTHON_RUNTIME, offers, runtime],
  write,
};
