import { callBlind } from '../evaluate/calls';
import { newThing, type Machine } from '../evaluate/machine';
import { docOf, functionName } from '../evaluate/members';
import { byName } from '../evaluate/methods';
import { concatenate } from '../evaluate/operators';
import { isWhole } from '../evaluate/texts';
import {
  is,
  native,
  positional,
  unknown,
  type Arguments,
  type Closure,
  type Thing,
  type Value,
} from '../evaluate/values';
import type { Span } from '../syntax/ast';
import {
  contextAt,
  countIn,
  make,
  makeAgent,
  option,
  optionsIn,
  recordRun,
  type Dialect,
  type Reading,
  type SdkCall,
  type Signature,
} from './dialect';
import { readDocstring } from './docstrings';
import { argumentsFor, mentions, objectSchema, slotsOf } from './pythonTypes';
import { schemaOf } from './schemas';

// The OpenAI Agents SDK. Its two languages differ only in spelling and in how a tool is declared.

const MAX_TURNS = 10;

/** The SDK's own words, which it sends at the start of the instructions that ask for them. */
function promptPrefix(abstractions: string): string {
  return `# System context\nYou are part of a multi-agent system called the Agents SDK, designed to make agent coordination and execution easy. Agents uses two primary ${abstractions}: **Agents** and **Handoffs**. An agent encompasses instructions and tools and can hand off a conversation to another agent when appropriate. Handoffs are achieved by calling a handoff function, generally named \`transfer_to_<agent_name>\`. Transfers between agents are handled seamlessly in the background; do not mention or draw attention to these transfers in your conversation with the user.`;
}

const PYTHON_PREFIX = `${promptPrefix('abstraction')}\n`;
const TYPESCRIPT_PREFIX = promptPrefix('abstractions');

/** Both `@decorator` and `@decorator(options)`. */
export function decorator(call: SdkCall, build: (subject: Value, call: SdkCall) => Value): Value {
  const subject = call.args.list[0] ?? call.args.named.get('func');
  const isDirect = subject !== undefined && typeof subject !== 'string';
  return isDirect
    ? build(subject, call)
    : native(({ list }, at) => build(list[0], { ...call, at }));
}

function agent(call: SdkCall): Thing {
  const guardrails =
    call.sdk === 'agentsPython'
      ? ['input_guardrails', 'output_guardrails']
      : ['inputGuardrails', 'outputGuardrails'];
  return makeAgent(
    call,
    optionsIn(call, 'name', 'handoff_description'),
    'tools',
    'handoffs',
    ...guardrails,
  );
}

function run(call: SdkCall, session?: { resumes: boolean; maxTurns?: number }): undefined {
  const options = newThing(call.m, call.at, optionsIn(call, 'starting_agent', 'input'));
  const isUnlimited = [options.fields.get('max_turns'), options.fields.get('maxTurns')].includes(
    null,
  );
  return recordRun(call, {
    agent: option(options, 'starting_agent') ?? option(options, 'agent'),
    context: option(options, 'context'),
    maxTurns: isUnlimited ? undefined : (countIn(option(options, 'max_turns')) ?? MAX_TURNS),
    ...session,
  });
}

function shared(prefix: string): Record<string, (call: SdkCall) => Value> {
  return {
    'Agent RealtimeAgent SandboxAgent': agent,
    'handoff realtime_handoff': (call) => make(call, 'handoff', optionsIn(call, 'agent')),
    'run run_sync run_streamed': (call) => run(call),
    'RunContext RunContextWrapper': ({ args }) => args.list[0] ?? args.named.get('context'),
    run_demo_loop: (call) => run(call, { resumes: true }),
    'RealtimeRunner RealtimeSession': (call) => run(call, { resumes: true, maxTurns: undefined }),
    'prompt_with_handoff_instructions promptWithHandoffInstructions': ({ m, args, at }) =>
      concatenate(m, [prefix, args.list[0] ?? args.named.get('prompt')], '\n\n', at),
  };
}

/** The methods of an agent, in any of the SDKs that have them. */
export function agentMethod(
  call: Omit<SdkCall, 'args' | 'at' | 'callee'>,
  self: Thing,
  name: string,
): Value {
  const made = (args: SdkCall['args'], at: Span): SdkCall => ({
    ...call,
    callee: unknown(at),
    args,
    at,
  });
  if (name === 'as_tool' || name === 'asTool') {
    return native((args, at) =>
      make(made(args, at), 'agentTool', [
        ['agent', self],
        ...optionsIn(made(args, at), 'tool_name', 'tool_description'),
      ]),
    );
  }
  if (!['clone', 'model_copy', 'copy'].includes(name)) return undefined;
  return native((args, at) => {
    const update = args.named.get('update');
    const changes = is(update, 'thing') ? update.fields : optionsIn(made(args, at));
    const fields = [...self.fields, ...changes];
    // A helper that copies an agent under the same name is adjusting it for one run.
    const isPassing =
      call.m.stack.length > 1 && !changes.has('name') && !changes.has('instructions');
    if (!isPassing) return make(made(args, at), 'agent', fields);
    const copy = {
      ...self,
      fields: newThing(call.m, at, fields).fields,
      original: self.original ?? self,
    };
    if (!call.m.branches.isInside) call.findings.agents.push(copy);
    call.findings.losses.push({ code: 'copy', at, detail: '' });
    return copy;
  });
}

function wrapper(m: Machine, at: Span): Thing {
  const thing = { ...newThing(m, at, [['context', contextAt(at)]]), isPartial: true };
  // `isEnabled` and guardrails get it inside an object in TypeScript.
  if (at.file.language === 'typescript') thing.fields.set('runContext', { ...thing });
  return thing;
}

function contextFor(m: Machine, { at }: Closure, agent?: Thing): Arguments {
  return positional(wrapper(m, at), agent ?? unknown(at), unknown(at));
}

function pythonSignature(reading: Reading, tool: Thing, code: Closure | undefined): Signature {
  const written = option(tool, 'params_json_schema');
  if (!code || written)
    return declaredSignature(reading, tool, code && contextFor(reading.m, code), written);
  const doc = option(tool, 'use_docstring_info') === false ? '' : docOf(code);
  const { summary, parameters } = readDocstring(typeof doc === 'string' ? doc : '');
  const slots = slotsOf(reading, code).map((slot) => ({
    ...slot,
    description: parameters.get(slot.name),
  }));
  const context = slots.find(
    (slot, index) => index === 0 && mentions(slot, /^(RunContextWrapper|ToolContext)$/),
  );
  return {
    name: option(tool, 'name_override') ?? option(tool, 'name') ?? functionName(code),
    description: option(tool, 'description') ?? (option(tool, 'description_override') || summary),
    parameters: objectSchema(
      reading,
      slots.filter((slot) => slot !== context),
    ),
    args: argumentsFor(slots, (slot) =>
      slot === context ? wrapper(reading.m, slot.at) : undefined,
    ),
  };
}

function declaredSignature(
  reading: Reading,
  tool: Thing,
  args = positional(),
  schema: Value,
): Signature {
  return {
    name: option(tool, 'name_override') ?? option(tool, 'name'),
    description: option(tool, 'description_override') ?? option(tool, 'description') ?? '',
    parameters: schema ? schemaOf(reading, schema, tool.at) : {},
    args,
  };
}

function typescriptName(name: string): string {
  return name.replace(/[^a-zA-Z0-9]/g, '_');
}

function pythonName(name: string): string {
  return name.replace(/[^a-zA-Z0-9]/gu, '_').toLowerCase();
}

export const agentsPython: Dialect = {
  sdk: 'agentsPython',
  packages: /^agents$/,
  maxTurns: MAX_TURNS,
  constants: new Map([['RECOMMENDED_PROMPT_PREFIX', PYTHON_PREFIX]]),
  calls: byName({
    ...shared(PYTHON_PREFIX),
    'function_tool tool': (call) =>
      decorator(call, (code, site) => make(site, 'tool', [...call.args.named, ['function', code]])),
    FunctionTool: (call) => {
      const options = optionsIn(
        call,
        'name',
        'description',
        'params_json_schema',
        'on_invoke_tool',
      );
      return make(call, 'tool', [...options, ['function', options.get('on_invoke_tool')]]);
    },
    'input_guardrail output_guardrail': (call) =>
      decorator(call, (code, site) =>
        make(site, 'guardrail', [...call.args.named, ['execute', code]]),
      ),
    'InputGuardrail OutputGuardrail': (call) => {
      const options = optionsIn(call, 'guardrail_function', 'name');
      return make(call, 'guardrail', [...options, ['execute', options.get('guardrail_function')]]);
    },
  }),
  handoffName: (name) => pythonName(`transfer_to_${name}`),
  agentToolName: pythonName,
  contextFor,
  signature: pythonSignature,
};

export const agentsTypeScript: Dialect = {
  sdk: 'agentsTypeScript',
  packages: /^@openai\/agents/,
  maxTurns: MAX_TURNS,
  constants: new Map([['RECOMMENDED_PROMPT_PREFIX', TYPESCRIPT_PREFIX]]),
  calls: byName({
    ...shared(TYPESCRIPT_PREFIX),
    'withTrace getOrCreateTrace withCustomSpan': ({ m, args, at }) => {
      const work = args.list.find((arg) => is(arg, 'closure'));
      return work && callBlind(m, work, at);
    },
    create: (call) =>
      is(call.callee.of, 'unknown') && call.callee.of.key?.endsWith('Agent')
        ? agent(call)
        : undefined,
    tool: (call) => {
      const options = optionsIn(call);
      const code = options.get('execute');
      const given = options.get('name') ?? (is(code, 'closure') ? functionName(code) : undefined);
      return make(call, 'tool', [
        ...options,
        ['function', code],
        ['name', isWhole(given) ? typescriptName(given) : given],
      ]);
    },
  }),
  handoffName: (name) => `transfer_to_${typescriptName(name)}`,
  agentToolName: typescriptName,
  contextFor,
  signature: (reading, tool) =>
    declaredSignature(
      reading,
      tool,
      positional(unknown(tool.at), wrapper(reading.m, tool.at)),
      option(tool, 'parameters'),
    ),
};
