import type { Tool } from '../../../design/schema';
import { validToolName } from '../../../design/toolName';
import type { Json } from '../../../json';
import { newThing } from '../evaluate/machine';
import {
  calleeOf,
  is,
  isPrimitive,
  plays,
  spanOf,
  type Thing,
  type Value,
} from '../evaluate/values';
import { option } from '../sdks/dialect';
import { schemaOf } from '../sdks/schemas';
import { textAt, type Span } from '../syntax/ast';
import { excerptAt, type Probe } from './draft';
import { variablesSet, type Subject } from './effects';
import { requirementsOf } from './gates';
import { inputOf, outsideName, readHandoff, targetsOf, type Edge } from './handoffs';
import { reportUnsupported } from './unsupported';

/** An entry of an agent's tools is a tool, or one or more handoffs, or is left out. */
export interface Offer {
  at: Span;
  tool?: Tool;
  edges?: Edge[];
}

const FAILURE =
  /\b(error|sorry|not found|invalid|fail|unable|unknown|no such|cannot|could ?n[o']t|denied|missing)/i;

export function readTool(owner: Subject, entry: Value, around: Span): Offer {
  const at = spanOf(entry, around);
  if (plays(entry, 'handoff')) return { at, edges: readHandoff(owner, entry, at) };
  const made = is(entry, 'closure') ? newThing(owner.draft.m, at, [['function', entry]]) : entry;
  if (!is(made, 'thing') || (made === entry && made.role !== 'tool' && made.role !== 'agentTool')) {
    return { at, tool: placeholder(owner, entry, at) };
  }
  const requires = requirementsOf(owner, made);
  if (requires === false) return { at };
  const offer = made.role === 'agentTool' ? readAgentTool(owner, made) : readFunction(owner, made);
  if (!offer.tool) return offer;
  const subject = { ...owner, name: offer.tool.name };
  reportUnsupported(subject, made);
  return { at, tool: { ...offer.tool, requires, approve: approvalOf(subject, made) } };
}

/** A tool that the provider runs, or one from code that is not here. */
function placeholder({ draft, name: subject }: Subject, entry: Value, at: Span): Tool {
  const callee = calleeOf(entry);
  const isHosted =
    is(entry, 'unknown') && /agents/.test(entry.origin ?? '') && callee?.endsWith('Tool');
  draft.lose(isHosted ? 'hostedTool' : 'tool', at, subject);
  const name = validToolName(
    callee ??
      (is(entry, 'unknown') && /^\w+$/.test(entry.key ?? '') ? entry.key : undefined) ??
      'unresolved_tool',
  );
  return {
    name,
    kind: 'fixed',
    description: `[unresolved: ${excerptAt(at)}]`,
    result: noResult(name),
  };
}

function noResult(name: string): string {
  return `[stand-in for the result of ${name}]`;
}

function approvalOf({ draft, dialect, name }: Subject, made: Thing): true | undefined {
  const given = option(made, 'needs_approval');
  const needed = is(given, 'closure')
    ? draft.probe(given, dialect.contextFor(draft.m, given), made.at).result
    : given;
  if (!isPrimitive(needed)) draft.lose('approval', made.at, name, '');
  return needed ? true : undefined;
}

function readAgentTool(owner: Subject, made: Thing): Offer {
  const { draft, dialect } = owner;
  const { at } = made;
  const [agent] = draft.roster.find(option(made, 'agent'));
  if (!agent) return { at, tool: placeholder(owner, made, at) };
  const name = draft.text(
    option(made, 'tool_name') || (dialect.agentToolName?.(agent.given) ?? agent.id),
    at,
    owner.name,
  );
  const schema = option(made, 'parameters');
  const description = draft.text(option(made, 'tool_description') ?? '', at, name);
  const parameters = schema ? schemaOf(draft.reading(at, name), schema, at) : undefined;
  return { at, tool: { name, kind: 'agent', agent: agent.id, description, parameters } };
}

function readFunction(owner: Subject, made: Thing): Offer {
  const { draft, dialect } = owner;
  const body = option(made, 'function');
  const code = is(body, 'closure') ? body : undefined;
  const { at } = made;
  const signature = dialect.signature(draft.reading(at, owner.name), made, code);
  if (signature.name === undefined) return { at, tool: placeholder(owner, body ?? made, at) };
  const name = draft.text(signature.name, at, owner.name);
  const subject = { ...owner, name };
  const description = draft.text(signature.description, at, name);
  const probe = draft.probe(body, signature.args, at);
  const set = variablesSet(subject, probe, at);

  const edges = dialect.agentToolName ? [] : edgesReturned(subject, probe, at);
  if (edges.length > 0) {
    const input = inputOf(signature.parameters);
    const extras = { toolDescription: description, input, set };
    return {
      at,
      edges: edges.map((edge) => ({
        ...edge,
        ...extras,
        toolName: edges.length > 1 ? `${name}_${edge.to}` : name,
      })),
    };
  }
  const whole = code && at.file.language === 'python' ? code.at : at;
  const source = { language: at.file.language, text: unindented(whole) };
  const common = { name, description, parameters: signature.parameters, set, source };
  const helpers = new Set(probe.runs.flatMap((run) => draft.roster.find(run.agent)));
  const [helper] = helpers;
  if (helper && helpers.size === 1)
    return { at, tool: { ...common, kind: 'agent', agent: helper.id } };
  return { at, tool: { ...common, kind: 'fixed', result: standIn(subject, probe, whole) } };
}

function unindented(at: Span): string {
  const { text } = at.file;
  const margin =
    /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', at.from) + 1, at.from))?.[0] ?? '';
  return textAt(at).trimEnd().replaceAll(`\n${margin}`, '\n');
}

/** In Swarm and LangGraph, a function hands off by what it returns. */
function edgesReturned(subject: Subject, { returns, thrown }: Probe, at: Span): Edge[] {
  const { draft, dialect, name } = subject;
  const found = returns.map((value) => {
    if (!plays(value, 'result'))
      return mayBeAnAgent(value, name) ? targetsOf(subject, value, at) : draft.roster.find(value);
    const named = option(value, 'agent');
    if (named === undefined) return [];
    if (is(named, 'either') && !named.options.every(Boolean))
      draft.lose('conditional', named.at, name);
    // A handoff's result is always {"assistant": name}.
    if (dialect.sdk === 'swarm' && option(value, 'value'))
      draft.lose('option', value.at, name, 'value');
    return targetsOf(subject, named, at, value.at);
  });
  const targets = [...new Set(found.flat())];
  if (targets.length > 1)
    draft.lose('splitHandoff', at, name, targets.map((target) => target.name).join(', '));
  else if (targets.length > 0 && found.some(({ length }) => length === 0))
    draft.lose('conditional', at, name);
  else if (targets.length > 0 && thrown) draft.lose('conditional', thrown.at, name);
  return targets.map(({ id }) => ({ to: id }));
}

/** Only names can tell whether something from a missing file is an agent. */
function mayBeAnAgent(returned: Value, functionName: string): boolean {
  if (!is(returned, 'unknown')) return false;
  return (
    /^transfer_(\w+_)?to_|^transfer_back/.test(functionName) ||
    /agent$/i.test(outsideName(returned) ?? '')
  );
}

/** The likeliest of the values that the function returns. */
function standIn({ draft, name }: Subject, { returns }: Probe, at: Span): Json {
  let isExact = returns.length === 1;
  const samples = returns
    .map((value) => (plays(value, 'result') ? (option(value, 'value') ?? '') : value))
    .filter((value) => !is(value, 'unknown') && !is(value, 'variable'))
    .map((value) => draft.sampleJson(value, at, () => (isExact = false)));
  if (!isExact || samples.length === 0) draft.lose('standIn', at, name, '');
  if (isExact && samples.length === 1) return samples[0] ?? 'None';
  const successes = samples.filter(
    (sample) => sample !== null && !FAILURE.test(JSON.stringify(sample)),
  );
  return successes[0] ?? noResult(name);
}
