import type { JsonObject } from '../../../json';
import { camelCase } from '../../spelling';
import { isPython, newThing, type Machine } from '../evaluate/machine';
import { SPREAD_KEY } from '../evaluate/methods';
import {
  is,
  unknown,
  type Arguments,
  type Closure,
  type Role,
  type Sdk,
  type Thing,
  type Unknown,
  type Value,
  type Variable,
} from '../evaluate/values';
import type { LossCode } from '../report';
import { lastName, type Expr, type Span } from '../syntax/ast';

/** A call that starts a conversation. */
export interface Run {
  sdk: Sdk;
  at: Span;
  agent: Value;
  /** The variable that the agent was passed in. */
  holder?: string;
  context?: Value;
  /** In model calls. */
  maxTurns?: number;
  /** Where the call itself settles whether the next message goes to the last agent. */
  resumes?: boolean;
}

/** What the code has built and started so far. */
export interface Findings {
  agents: Thing[];
  runs: Run[];
  losses: { code: LossCode; at: Span; detail: string }[];
  /** Functions that were handed to an SDK, which calls them itself. */
  claimed: Set<Expr>;
}

export interface SdkCall {
  m: Machine;
  sdk: Sdk;
  findings: Findings;
  callee: Unknown;
  args: Arguments;
  at: Span;
  site?: Expr;
}

/** A function as its SDK presents it to a model, and the arguments to follow it with. */
export interface Signature {
  name: Value;
  description: Value;
  parameters: JsonObject;
  args: Arguments;
}

/** What sets one SDK apart. The objects that it makes use the Python Agents SDK's option names. */
export interface Dialect {
  sdk: Sdk;
  packages: RegExp;
  calls: Map<string, (call: SdkCall) => Value>;
  constants?: Map<string, string>;
  /** In model calls, where the SDK has a limit. */
  maxTurns?: number;
  handoffName: (agent: string) => string;
  agentToolName?: (agent: string) => string;
  /** The arguments for a callback that is given the run's context. */
  contextFor: (m: Machine, callback: Closure, agent?: Thing) => Arguments;
  signature: (reading: Reading, tool: Thing, code: Closure | undefined) => Signature;
}

/** What reading a schema needs from the design that is being built. */
export interface Reading {
  m: Machine;
  /** As plain text, with a loss for each gap. */
  text: (value: Value) => string;
  /** Notes a type that could not be read. */
  vague: (at: Span) => void;
}

export function contextAt(at: Span): Variable {
  return { kind: 'variable', path: [], at };
}

/** An option's name as the code at this place spells it. */
export function spelledAt(at: Span, name: string): string {
  return isPython(at) ? name : camelCase(name);
}

/** An option by its Python name, in either language's spelling. `null` counts as not given. */
export function option(thing: Value, name: string): Value {
  const fields = is(thing, 'thing') ? thing.fields : is(thing, 'unknown') && thing.args?.named;
  if (!fields) return undefined;
  return fields.get(name) ?? (name.includes('_') ? fields.get(camelCase(name)) : null) ?? undefined;
}

/** Named arguments, with the leading ones under `names`, and a last object of options spread out. */
export function optionsIn({ args, at }: SdkCall, ...names: string[]): Map<string, Value> {
  const last = args.list.at(-1);
  const hasObject = at.file.language === 'typescript' && is(last, 'thing') && !last.role;
  const leading = hasObject ? args.list.slice(0, -1) : args.list;
  const hasUnread =
    !isPython(at) && leading.length > names.length && (is(last, 'unknown') || is(last, 'either'));
  return new Map([
    ...(hasUnread ? [[SPREAD_KEY, last] as const] : []),
    ...leading.slice(0, names.length).map((value, index) => [names[index] ?? '', value] as const),
    ...(hasObject ? last.fields : []),
    ...args.named,
  ]);
}

export function make(call: SdkCall, role: Role, options: Iterable<[string, Value]>): Thing {
  const { m, sdk, findings, at } = call;
  const thing: Thing = { ...newThing(m, at, options), role, sdk };
  thing.fields.isLasting = true;
  for (const value of [...thing.fields.values()].flat()) {
    if (is(value, 'closure')) findings.claimed.add(value.code);
  }
  if (role === 'agent') findings.agents.push(thing);
  return thing;
}

/** `lists` are the options that code may add to afterwards. */
export function makeAgent(call: SdkCall, options: Map<string, Value>, ...lists: string[]): Thing {
  // The Agents SDK keeps the very list that it is given. The others copy it.
  const copies = call.sdk === 'swarm' || call.sdk === 'langgraph';
  for (const name of lists) {
    const list = options.get(name) ?? [];
    if (Array.isArray(list)) options.set(name, call.m.branches.newList(copies ? [...list] : list));
  }
  return make(call, 'agent', options);
}

/** What a run can impose on every agent. */
const RUN_OPTIONS = [
  'model',
  'model_override',
  'model_settings',
  'handoff_input_filter',
  'input_guardrails',
  'output_guardrails',
  'call_model_input_filter',
  'nest_handoff_history',
];

export function recordRun(call: SdkCall, run: Omit<Run, 'sdk' | 'at' | 'holder'>): undefined {
  const { site, sdk, at, findings } = call;
  const options = newThing(call.m, at, optionsIn(call));
  // In TypeScript a run's configuration is given to `new Runner(…)`.
  const runner = call.callee.of;
  const config = is(runner, 'unknown') ? runner.args?.list[0] : undefined;
  for (const name of RUN_OPTIONS) {
    if ([options, option(options, 'run_config'), config].some((each) => option(each, name)))
      findings.losses.push({ code: 'option', at, detail: spelledAt(at, name) });
  }
  const passed = site?.kind === 'call' ? site.args : [];
  const argument =
    passed.find(({ key }) => key?.kind === 'constant' && `${key.value}`.endsWith('agent')) ??
    passed[0];
  // As it is now, since the code that follows may change it.
  const context = is(run.context, 'thing')
    ? { ...newThing(call.m, run.context.at, run.context.fields), class: run.context.class }
    : run.context;
  findings.runs.push({ sdk, at, holder: lastName(argument?.value), ...run, context });
  unsettleHolders(call, typeof run.agent === 'string' ? run.agent : option(run.agent, 'name'));
  return undefined;
}

/** A field that names the agent which a run starts with is there for callbacks to keep up to date. */
function unsettleHolders({ m, at }: SdkCall, name: Value): void {
  if (typeof name !== 'string') return;
  for (const { fields, role } of m.instances.values()) {
    for (const [key, value] of fields) {
      if (role || value !== name || key === 'name') continue;
      m.branches.write(fields, key, unknown(at));
      m.unsettled.add(key);
    }
  }
}

export function countIn(value: Value): number | undefined {
  return typeof value === 'number' && value >= 1
    ? Math.min(Math.floor(value), 1_000_000)
    : undefined;
}
