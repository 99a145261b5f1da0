import { newThing, type Machine } from '../evaluate/machine';
import { docOf, functionName } from '../evaluate/members';
import { byName } from '../evaluate/methods';
import { concatenate } from '../evaluate/operators';
import { is, native, plays, positional, unknown, type Thing, type Value } from '../evaluate/values';
import { lastName, type Span } from '../syntax/ast';
import { decorator } from './agentsSdk';
import {
  contextAt,
  countIn,
  make,
  makeAgent,
  option,
  optionsIn,
  recordRun,
  type Dialect,
  type SdkCall,
} from './dialect';
import { readDocstring } from './docstrings';
import { argumentsFor, mentions, objectSchema, slotsOf, type Slot } from './pythonTypes';
import { schemaOf } from './schemas';

const INJECTED = /^(Injected\w+|ToolRuntime|RunnableConfig)$/;

function handoffName(agent: string): string {
  return `transfer_to_${agent.trim().replace(/\s+/g, '_').toLowerCase()}`;
}

/** LangChain strips every description. */
function trimmed(text: Value): Value {
  return typeof text === 'string' ? text.trim() : text;
}

function agent(call: SdkCall): Thing {
  const options = optionsIn(call, 'model', 'tools');
  const middleware = options.get('middleware');
  const dynamic = Array.isArray(middleware)
    ? middleware.find((each) => is(each, 'closure') && each.mode === 'prompt')
    : undefined;
  if (Array.isArray(middleware))
    options.set(
      'middleware',
      middleware.filter((each) => each !== dynamic),
    );
  const rename = (to: string, ...from: string[]): void => {
    options.set(
      to,
      from.map((name) => options.get(name)).find((value) => value != null),
    );
    for (const name of from) options.delete(name);
  };
  rename('instructions', 'system_prompt', 'prompt', 'state_modifier');
  rename('output_type', 'response_format');
  if (dynamic) options.set('instructions', dynamic);
  return makeAgent(call, options, 'tools');
}

function tool(call: SdkCall): Value {
  const [first, second] = call.args.list;
  const name: [string, Value][] = typeof first === 'string' ? [['name', first]] : [];
  const args = { ...call.args, list: second ? [second] : call.args.list };
  return decorator({ ...call, args }, (code, site) =>
    make(site, 'tool', [...call.args.named, ...name, ['function', code]]),
  );
}

/** A swarm's graph, before and after `compile`. */
export function teamMethod(
  call: Omit<SdkCall, 'args' | 'at' | 'callee'>,
  team: Thing,
  name: string,
): Value {
  if (!/^(compile|with_config|a?invoke|a?stream(_events)?)$/.test(name)) return undefined;
  return native((args, at) => {
    const start = { ...call, callee: unknown(at), args, at };
    const prepares = name === 'compile' || name === 'with_config';
    if (plays(team, 'agent'))
      return prepares ? team : (recordRun(start, { agent: team }) ?? unknown(at));
    const [input, config = args.named.get('config')] =
      name === 'with_config' ? [undefined, ...args.list] : args.list;
    if (name === 'compile')
      team.fields.set('checkpointer', args.named.get('checkpointer') ?? input);
    // Each model call is a step, and so is each round of tools.
    const steps = countIn(option(config, 'recursion_limit') ?? args.named.get('recursion_limit'));
    const active = option(input, 'active_agent');
    const state = is(input, 'thing') ? [...input.fields] : [];
    const given = [option(config, 'configurable'), args.named.get('context')].flatMap((each) =>
      is(each, 'thing') ? [...each.fields] : [],
    );
    recordRun(start, {
      agent: active ?? option(team, 'entry'),
      context: newThing(
        call.m,
        at,
        [...state, ...given].filter(([key]) => !/^(messages|active_agent|thread_id)$/.test(key)),
      ),
      maxTurns: steps && Math.ceil(steps / 2),
      resumes:
        prepares ||
        option(team, 'checkpointer') !== undefined ||
        is(input, 'unknown') ||
        (active !== undefined && typeof active !== 'string'),
    });
    return prepares ? team : unknown(at);
  });
}

/** The state, the runtime's context and `configurable` are all read as the one set of variables. */
function supplied(m: Machine, name: string, at: Span): Value {
  const holding = (...keys: string[]): Thing =>
    newThing(
      m,
      at,
      keys.map((key) => [key, contextAt(at)]),
    );
  if (name === 'config') return holding('configurable');
  if (name !== 'runtime' && name !== 'request') return contextAt(at);
  const outer = holding('state', 'context');
  outer.fields.set('runtime', holding('context'));
  return outer;
}

function injected(m: Machine, slot: Slot): Value {
  if (mentions(slot, /^InjectedState$/)) return supplied(m, 'state', slot.at);
  if (mentions(slot, /^RunnableConfig$/)) return supplied(m, 'config', slot.at);
  return mentions(slot, /^ToolRuntime$/) ? supplied(m, 'runtime', slot.at) : undefined;
}

function message(role: string): (call: SdkCall) => Value {
  return (call) => newThing(call.m, call.at, [['role', role], ...optionsIn(call, 'content')]);
}

export const langgraph: Dialect = {
  sdk: 'langgraph',
  packages: /^lang(graph|chain)(_swarm|_supervisor|_core)?$/,
  calls: byName({
    'create_react_agent create_agent': agent,
    create_handoff_tool: (call) => {
      const {
        m,
        at,
        args: { named },
      } = call;
      const target = named.get('agent_name');
      return make(call, 'handoff', [
        ['agent', target],
        ['tool_name_override', named.get('name')],
        [
          'tool_description_override',
          trimmed(named.get('description')) ??
            concatenate(m, ["Ask agent '", target, "' for help"], '', at),
        ],
      ]);
    },
    'create_swarm add_active_agent_router': (call) => {
      const entry = call.args.named.get('default_active_agent');
      // Without a call in sight, a server runs it, and keeps each thread's state.
      recordRun(call, { agent: entry, resumes: true });
      return make(call, 'team', [['entry', entry]]);
    },
    tool,
    'Tool StructuredTool from_function': (call) => {
      const options = optionsIn(
        call,
        ...(call.callee.key === 'Tool' ? ['name', 'func', 'description'] : ['func']),
      );
      return make(call, 'tool', [
        ...options,
        ['function', options.get('func') ?? options.get('coroutine')],
      ]);
    },
    'create_supervisor add_edge add_conditional_edges': ({ findings, callee, at }) =>
      void findings.losses.push({ code: 'option', at, detail: callee.key ?? '' }),
    dynamic_prompt: ({
      args: {
        list: [code],
      },
    }) => (is(code, 'closure') ? { ...code, mode: 'prompt' } : undefined),
    Command: (call) => {
      const update = call.args.named.get('update');
      const fields = is(update, 'thing') ? [...update.fields] : [];
      const messages = option(update, 'messages');
      return make(call, 'result', [
        ['agent', call.args.named.get('goto')],
        ['value', option(Array.isArray(messages) ? messages.at(-1) : undefined, 'content')],
        [
          'variables',
          newThing(
            call.m,
            call.at,
            fields.filter(([key]) => !/^(messages|active_agent)$/.test(key)),
          ),
        ],
      ]);
    },
    SystemMessage: message('system'),
    ToolMessage: message('tool'),
  }),
  handoffName,
  contextFor: (m, { code, at }) =>
    positional(...code.parameters.map(({ target }) => supplied(m, lastName(target) ?? '', at))),
  signature: (reading, made, code) => {
    const doc = code && docOf(code);
    const parsed =
      option(made, 'parse_docstring') === true && typeof doc === 'string'
        ? readDocstring(doc)
        : undefined;
    const slots = (code ? slotsOf(reading, code) : []).map((slot) => ({
      ...slot,
      description: parsed?.parameters.get(slot.name),
    }));
    const schema = option(made, 'args_schema');
    return {
      name: option(made, 'name') ?? (code && functionName(code)),
      description: trimmed(option(made, 'description') ?? parsed?.summary ?? doc ?? ''),
      parameters: schema
        ? schemaOf(reading, schema, made.at)
        : objectSchema(
            reading,
            slots.filter((slot) => !mentions(slot, INJECTED)),
          ),
      args: argumentsFor(slots, (slot) => injected(reading.m, slot)),
    };
  },
};
