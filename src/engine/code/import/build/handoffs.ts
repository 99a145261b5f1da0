import type { ContextRule, Handoff } from '../../../design/schema';
import { isJsonObject, type JsonObject } from '../../../json';
import { newThing } from '../evaluate/machine';
import { isWhole } from '../evaluate/texts';
import { is, optionsOf, plays, spanOf, type Thing, type Value } from '../evaluate/values';
import { option, spelledAt } from '../sdks/dialect';
import { schemaOf } from '../sdks/schemas';
import type { Span } from '../syntax/ast';
import { variablesSet, type Subject } from './effects';
import { requirementsOf } from './gates';
import type { Member } from './roster';
import { reportUnsupported } from './unsupported';

/** An edge that has no sender yet, with the name and the description that its SDK would send. */
export type Edge = Omit<Handoff, 'from'>;

/** For an entry of `handoffs`: an agent, or a wrapper around one. */
export function readHandoff(subject: Subject, entry: Value, around: Span): Edge[] {
  const { draft, dialect, name } = subject;
  const at = spanOf(entry, around);
  const wrapper = plays(entry, 'handoff') ? entry : undefined;
  const targets = targetsOf(subject, wrapper ? option(wrapper, 'agent') : entry, at, wrapper?.at);
  const extras = wrapper ? readWrapper(subject, wrapper) : {};
  if (!extras) return [];
  const override = (key: string): string | undefined => {
    const value = option(wrapper, key);
    return value ? draft.text(value, at, name) : undefined;
  };
  return targets.map((target) => ({
    to: target.id,
    toolName: override('tool_name_override') ?? dialect.handoffName(target.given || target.name),
    toolDescription: override('tool_description_override') ?? defaultDescription(subject, target),
    ...extras,
  }));
}

/** Whom a handoff leads to. An agent that is known only by its name gets a placeholder. */
export function targetsOf(subject: Subject, target: Value, at: Span, near?: Span): Member[] {
  const { draft } = subject;
  return optionsOf(target).flatMap((each) => {
    const found = draft.roster.find(each, near);
    if (found.length > 0) return found;
    const name = near && isWhole(each) ? each : outsideName(each);
    if (name) return draft.roster.find(missingAgent(subject, name, spanOf(each, at)));
    if (each != null || each === target) draft.lose('handoff', spanOf(each, at), subject.name);
    return [];
  });
}

/** The name of something from a file that was not given. */
export function outsideName(value: Value): string | undefined {
  const isOutside = is(value, 'unknown') && value.origin !== undefined && !value.args;
  return isOutside && !/^\d/.test(value.key ?? '') ? value.key : undefined;
}

function missingAgent({ draft, dialect }: Subject, name: string, at: Span): Thing {
  const known = draft.missingAgents.get(name);
  if (known) return known;
  const fields = Object.entries({ name, instructions: `[unresolved: ${name}]` });
  const agent: Thing = { ...newThing(draft.m, at, fields), role: 'agent', sdk: dialect.sdk };
  draft.missingAgents.set(name, agent);
  draft.findings.agents.push(agent);
  draft.lose('agent', at, name, '');
  return agent;
}

export function descriptionOf({ draft }: Subject, { things: [thing], name }: Member): string {
  return draft.text(option(thing, 'handoff_description') ?? '', thing.at, name);
}

function defaultDescription(subject: Subject, target: Member): string {
  const opening = `Handoff to the ${target.given || target.name} agent to handle the request.`;
  return `${opening} ${descriptionOf(subject, target)}`.trimEnd();
}

function readWrapper(subject: Subject, wrapper: Thing): Partial<Edge> | undefined {
  const { draft, dialect, name } = subject;
  const { at } = wrapper;
  const requires = requirementsOf(subject, wrapper);
  if (requires === false) return undefined;
  reportUnsupported(subject, wrapper);
  const [type, callback] = [option(wrapper, 'input_type'), option(wrapper, 'on_handoff')];
  const probe =
    is(callback, 'closure') && draft.probe(callback, dialect.contextFor(draft.m, callback), at);
  const set = probe ? variablesSet(subject, probe, callback.at) : undefined;
  if (probe && probe.thrown) draft.lose('conditional', probe.thrown.at, name);
  if (callback && !set)
    draft.lose('option', spanOf(callback, at), name, spelledAt(at, 'on_handoff'));
  return {
    requires,
    set,
    input: type ? inputOf(schemaOf(draft.reading(at, name), type, at)) : undefined,
    context: contextRuleOf(subject, option(wrapper, 'input_filter'), at),
  };
}

export function inputOf(schema: JsonObject): JsonObject | undefined {
  return isJsonObject(schema.properties) && Object.keys(schema.properties).length > 0
    ? schema
    : undefined;
}

function contextRuleOf({ draft, name }: Subject, filter: Value, at: Span): ContextRule | undefined {
  if (!filter) return undefined;
  if (is(filter, 'unknown') && /^(remove_all_tools|removeAllTools)$/.test(filter.key ?? ''))
    return { kind: 'text' };
  draft.lose('filter', at, name, is(filter, 'closure') ? filter.code.name : undefined);
  return undefined;
}
