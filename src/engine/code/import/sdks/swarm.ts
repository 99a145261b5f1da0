import { docOf, functionName } from '../evaluate/members';
import { byName } from '../evaluate/methods';
import { is, positional } from '../evaluate/values';
import { textAt } from '../syntax/ast';
import {
  contextAt,
  countIn,
  make,
  makeAgent,
  optionsIn,
  recordRun,
  type Dialect,
  type SdkCall,
} from './dialect';
import { argumentsFor, PLAIN_TYPES, slotsOf, type Slot } from './pythonTypes';
import { schemaOf } from './schemas';

const CONTEXT = 'context_variables';

function run(call: SdkCall, resumes?: boolean): undefined {
  const options = resumes
    ? optionsIn(call, 'starting_agent', CONTEXT)
    : optionsIn(call, 'agent', 'messages', CONTEXT);
  // Swarm counts messages, and a model call that uses a tool adds two.
  const messages = countIn(options.get('max_turns'));
  return recordRun(call, {
    agent: options.get('starting_agent') ?? options.get('agent'),
    context: options.get(CONTEXT),
    maxTurns: messages && Math.ceil(messages / 2),
    resumes,
  });
}

/** Swarm knows the bare built-in types, and calls anything else a string. */
function typeOf({ type }: Slot): string {
  const name = is(type, 'unknown') && !type.parts ? (type.key ?? '') : '';
  return (/^(int|float|bool|list|dict)$/.test(name) && PLAIN_TYPES.get(name)) || 'string';
}

export const swarm: Dialect = {
  sdk: 'swarm',
  packages: /^swarm$/,
  calls: byName({
    Agent: (call) => {
      const defaults = { name: 'Agent', instructions: 'You are a helpful agent.' };
      return makeAgent(
        call,
        new Map([...Object.entries(defaults), ...optionsIn(call)]),
        'functions',
      );
    },
    // Only a subclass gets here without a call site, and it may change any rule of a run.
    Swarm: ({ findings, site, at }) =>
      site ? undefined : void findings.losses.push({ code: 'option', at, detail: textAt(at) }),
    Result: (call) =>
      make(call, 'result', [...optionsIn(call), ['variables', call.args.named.get(CONTEXT)]]),
    'run run_and_stream': (call) => run(call),
    run_demo_loop: (call) => run(call, true),
  }),
  handoffName: (name) => `transfer_to_${name}`,
  contextFor: (_, { at }) => positional(contextAt(at)),
  signature: (reading, made, code) => {
    // Projects that need more than bare types keep a schema on the function.
    const written = code?.fields.get('parameters');
    const slots = code ? slotsOf(reading, code) : [];
    const shown = slots.filter(({ name }) => name !== CONTEXT);
    return {
      name: code && functionName(code),
      description: (code && docOf(code)) ?? '',
      parameters: written
        ? schemaOf(reading, written, made.at)
        : {
            type: 'object',
            properties: Object.fromEntries(
              shown.map((slot) => [slot.name, { type: typeOf(slot) }]),
            ),
            required: shown.flatMap(({ name, fallback }) => (fallback ? [] : name)),
          },
      args: argumentsFor(slots, ({ name, at }) => (name === CONTEXT ? contextAt(at) : undefined)),
    };
  },
};
