import type { Tool } from '../../../design/schema';
import chat from '../runtime/python/chat.py?raw';
import context from '../runtime/python/context.py?raw';
import groups from '../runtime/python/groups.py?raw';
import guardrails from '../runtime/python/guardrails.py?raw';
import routing from '../runtime/python/routing.py?raw';
import tools from '../runtime/python/tools.py?raw';
import { signatureOf, type Parameter } from '../signature';
import { toolBody } from '../toolBody';
import { around, list, type Code } from '../write/code';
import { keywordsOf } from '../write/identifiers';
import { python } from '../write/language';
import type { Writer } from '../writer';

export const PYTHON_RUNTIME = [chat, routing, groups, guardrails, context, tools];

const TYPES = { string: 'str', number: 'float', integer: 'int', boolean: 'bool' };

/** Names that a tool's body needs, or that mean something to pydantic or an SDK. */
const NO_PARAMETER = new Set([
  ...keywordsOf(python),
  ...`None True False NotImplementedError assign recheck ask_person call_http call_mcp delegate get_runtime
  keep_all keep_last text_only summarize context_variables self cls kwargs config runtime callbacks
  run_manager schema json copy dict construct validate fields title`.split(/\s+/),
]);

export function pythonSignature(tool: Tool): Parameter[] | undefined {
  const parameters = signatureOf(tool);
  const clashes = parameters?.some(
    ({ name }) => NO_PARAMETER.has(name) || /^(?:model|v)_/.test(name),
  );
  return clashes ? undefined : parameters;
}

export function plainParameter({ name, type }: Parameter): string {
  return `${name}: ${TYPES[type]}`;
}

export function annotatedParameter({ name, type, description, options }: Parameter): string {
  const choices = options?.map((option) => python.text(option)).join(', ');
  const hint = choices ? `Literal[${choices}]` : TYPES[type];
  return `${name}: ${description ? `Annotated[${hint}, ${python.text(description)}]` : hint}`;
}

export interface Definition {
  parameters: Code[];
  /** Absent where the function takes its arguments as `args`. */
  signature?: Parameter[];
  chat: string;
  docstring?: string;
  name?: string;
}

export function toolFunction(writer: Writer, tool: Tool, definition: Definition): string {
  const { parameters, signature, chat, docstring, name = writer.nameOf(tool) } = definition;
  const pairs = signature?.map((parameter): [string, Code] => [parameter.name, parameter.name]);
  const args = pairs ? python.map(pairs, '') : 'args';
  const def = writer.features.async ? 'async def' : 'def';
  return [
    python.statement(list(`${def} ${name}(`, parameters, ') -> str:')),
    ...docstringOf(docstring),
    toolBody(writer, tool, { chat, args, depth: 1 }),
  ].join('\n');
}

/** For tidy text, which is one line. */
export function docstringOf(text?: string): string[] {
  return text ? [`    ""${python.text(text)}""`] : [];
}

export function decorator(code: Code): string {
  return python.statement(around('@', code)).replace(/\(\)$/, '');
}

export function agentTable(writer: Writer): string {
  const agents = writer.listOf(writer.design.agents);
  return python.constant('AGENTS', around('{agent.name: agent for agent in ', agents, '}'));
}

/** Gives each agent the handoffs to all the others. `handoffs` follows the order of the agents. */
export function toEveryone(attribute: string, handoffs: Code): string {
  return [
    python.constant('EVERYONE', handoffs),
    'for place, agent in enumerate(AGENTS.values()):',
    `    agent.${attribute} = agent.${attribute} + EVERYONE[:place] + EVERYONE[place + 1 :]`,
  ].join('\n');
}
