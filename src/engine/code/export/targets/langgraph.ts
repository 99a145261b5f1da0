import type { Holder, Tool } from '../../../design/schema';
import { nameOf } from '../../../design/graph';
import { parametersOf } from '../../../run/offer';
import type { AgentPlan, Edge } from '../plan';
import runtime from '../runtime/python/langgraph.py?raw';
import offers from '../runtime/python/offers.py?raw';
import { isTidy } from '../signature';
import { around, array, call, type Code, type Fields } from '../write/code';
import { comment, python } from '../write/language';
import type { Writer } from '../writer';
import { STAND_IN } from './agentsSdk';
import type { Emitter } from './emitter';
import * as parts from './pythonParts';

function toolFunction(writer: Writer, tool: Tool): string {
  const signature = parts.pythonSignature(tool);
  const isDocstring = signature && isTidy(tool.description) && !tool.description.includes(':');
  const name = writer.nameOf(tool) === tool.name ? [] : [python.text(tool.name)];
  const options = {
    description: !isDocstring && python.text(tool.description || ' '),
    argsSchema: !signature && python.json(parametersOf(tool)),
  };
  const definition = parts.toolFunction(writer, tool, {
    parameters: signature?.map(parts.annotatedParameter) ?? ['**args'],
    signature,
    chat: 'get_runtime().context',
    docstring: isDocstring ? tool.description : undefined,
  });
  return `${parts.decorator(python.call('tool', name, options))}\n${definition}`;
}

function handoffTool({ target, toolName, description }: Edge): Code {
  const derived = `transfer_to_${target.name.replace(' ', '_').toLowerCase()}`;
  return python.record('create_handoff_tool', {
    agentName: python.text(target.name),
    name: toolName !== derived && python.text(toolName),
    description: python.text(description || ' '),
  });
}

function createAgent(writer: Writer, holder: Holder, model: Code, fields: Fields): string {
  const all = { name: python.text(holder.name), ...fields, middleware: '[Referee()]' };
  return python.constant(writer.nameOf(holder), python.call('create_agent', [model], all));
}

function agentBlock(writer: Writer, { agent, tools, edges }: AgentPlan, place: number): string {
  const others = writer.plan.everyone ? [`*EVERYONE[:${place}]`, `*EVERYONE[${place + 1}:]`] : [];
  const all = [...tools.map((tool) => writer.nameOf(tool)), ...edges.map(handoffTool), ...others];
  const model = agent.model ? call('chat_model', python.text(agent.model)) : 'default_model';
  return createAgent(writer, agent, model, {
    systemPrompt: writer.instructionsText(agent),
    tools: all.length > 0 && array(all),
  });
}

function swarmGraph(writer: Writer): string {
  const { design, plan } = writer;
  const nodes = [...design.agents, ...plan.standIns];
  const first = nodes.find(({ id }) => id === design.entry) ?? design.agents[0];
  const graph = python.call('create_swarm', [writer.listOf(nodes)], {
    defaultActiveAgent:
      first?.id === design.entry ? 'ENTRY' : python.text(nameOf(design, first?.id ?? '')),
  });
  return python.constant('swarm', around('', graph, '.compile()'));
}

export const langgraph: Emitter = {
  sdk: 'LangGraph Swarm',
  language: python,
  runtime: [...parts.PYTHON_RUNTIME, offers, runtime],
  write(writer) {
    const { design, plan, features } = writer;
    return {
      tools: design.tools.map((tool) => toolFunction(writer, tool)),
      agents: [
        plan.everyone ? python.constant('EVERYONE', array(plan.everyone.map(handoffTool))) : '',
        ...plan.agents.map((agent, place) => agentBlock(writer, agent, place)),
        ...plan.standIns.map(
          (group) =>
            `${comment('#', STAND_IN)}\n${createAgent(writer, group, 'default_model', {})}`,
        ),
        features.swarmGraph ? swarmGraph(writer) : parts.agentTable(writer),
      ],
    };
  },
};
