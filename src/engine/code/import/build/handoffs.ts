import type { ContextRule, Handoff } from '../../../design/schema';
import { isJsonObject, type JsonObject } from '../../../json';
import { is, plays, spanOf, type Thing, type Value } from '../evaluate/values';
import { option } from '../sdks/dialect';
import { schemaOf } from '../sdks/schemas';
import type { Span } from '../syntax/ast';
import { reportUnsupported, requirementsOf, variablesSet, type Subject } from './effects';
import type { Member } from './roster';

/** An edge that has no sender yet, with the name and the description that its SDK would send. */
export type Edge = Omit<Handoff, 'from'>;

/** For an entry of `handoffs`: an agent, or a wrapper around one. */
export function readHandoff(subject: Subject, entry: Value, around: Span): Edge[] {
  const { draft, dialect, name } = subject;
  const at = spanOf(entry, around);
  const wrapper = plays(entry, 'handoff') ? entry : undefined;
  const targets = draft.roster.find(wrapper ? option(wrapper, 'agent') : entry, wrapper?.at);
  if (targets.length === 0) draft.lose('handoff', at, name);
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
  if (callback && !set) draft.lose('option', spanOf(callback, at), name, 'on_handoff');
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
