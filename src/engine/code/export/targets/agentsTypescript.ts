import type { Tool } from '../../../design/schema';
import { parametersOf } from '../../../run/offer';
import { hasScript, narrows } from '../features';
import type { Edge } from '../plan';
import agents from '../runtime/typescript/agents.txt?raw';
import chat from '../runtime/typescript/chat.txt?raw';
import context from '../runtime/typescript/context.txt?raw';
import groups from '../runtime/typescript/groups.txt?raw';
import guardrails from '../runtime/typescript/guardrails.txt?raw';
import routing from '../runtime/typescript/routing.txt?raw';
import tools from '../runtime/typescript/tools.txt?raw';
import { signatureOf, type Parameter } from '../signature';
import { toolBody, usesChat } from '../toolBody';
import { around, call, type Code, type Fields } from '../write/code';
import { typescript, typescriptObject } from '../write/language';
import type { Writer } from '../writer';
import { guardFields, writeAgentsSdk, type Dialect } from './agentsSdk';
import type { Emitter } from './emitter';

const TYPES = {
  string: 'z.string()',
  number: 'z.number()',
  integer: 'z.int()',
  boolean: 'z.boolean()',
};

function zodType({ type, description, options }: Parameter): Code {
  const base = options ? call('z.enum', typescript.json(options)) : TYPES[type];
  return around('', base, description ? `.describe(${typescript.text(description)})` : '');
}

function functionTool(writer: Writer, tool: Tool): string {
  const signature = signatureOf(tool);
  const shape = signature?.map((parameter): [string, Code] => [parameter.name, zodType(parameter)]);
  const body = toolBody(writer, tool, { chat: 'ctx!.context', args: 'args', depth: 2 });
  const args = tool.kind === 'fixed' ? '' : 'args';
  const parameters = usesChat(writer, tool) ? 'args, ctx?: RunContext<Chat>' : args;
  const fields = {
    name: typescript.text(tool.name),
    description: typescript.text(tool.description),
    // The SDK's type asks for more of a schema than providers do.
    parameters: shape
      ? call('z.object', typescriptObject(shape))
      : around('', typescript.json(parametersOf(tool)), ' as any'),
    strict: !shape && 'false',
    ...guardFields(writer, tool),
    execute: `async (${parameters}) => {\n${body}\n  }`,
  };
  return typescript.constant(writer.nameOf(tool), typescript.call('tool', [], fields));
}

function edgeFields(writer: Writer, { handoff }: Edge): Fields {
  const { set, code = '', context: rule } = handoff;
  const values = set ? [typescript.json(set)] : [];
  const sets = set && call('sets', ...values);
  const filter = narrows(rule) && call('passes', writer.contextRule(rule));
  return {
    onHandoff: hasScript(handoff) ? call('runs', typescript.text(code), ...values) : sets,
    inputFilter: rule?.kind === 'summary' ? 'passesSummary' : filter,
  };
}

const dialect: Dialect = {
  functionTool,
  agent(name, fields) {
    const type = fields.outputType ? 'Chat, any' : 'Chat';
    return typescript.constant(name, typescript.call(`new Agent<${type}>`, [], fields));
  },
  reasoning: (effort) => typescript.json({ effort }),
  outputType(schema) {
    const format = { type: 'json_schema', name: 'reply', strict: false, schema };
    return around('', typescript.json(format), ' as any');
  },
  defaultToolName: (name) => `transfer_to_${name.replaceAll(' ', '_')}`,
  edgeFields,
  nestedRun: { runConfig: '{ modelProvider: provider }', runOptions: '{ maxTurns: MAX_TURNS }' },
  renames: (name) => name.includes('-'),
  agentTable(writer) {
    const entries = around(
      '',
      writer.listOf(writer.design.agents),
      '.map((agent) => [agent.name, agent])',
    );
    return `export ${typescript.constant('AGENTS', call('new Map<string, AnyAgent>', entries))}`;
  },
  toEveryone: (handoffs) =>
    [
      typescript.constant('EVERYONE', handoffs),
      'for (const [place, agent] of [...AGENTS.values()].entries()) {',
      '  agent.handoffs = EVERYONE.filter((_, other) => other !== place);',
      '}',
    ].join('\n'),
};

export const agentsTypescript: Emitter = {
  sdk: 'the OpenAI Agents SDK',
  language: typescript,
  runtime: [chat, routing, groups, guardrails, context, tools, agents],
  write: (writer) => writeAgentsSdk(writer, dialect),
};
