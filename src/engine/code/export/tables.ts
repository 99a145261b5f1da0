import {
  edgeKey,
  findAgent,
  findHolder,
  holdersOf,
  nameOf,
  participantsOf,
  reachableFrom,
} from '../../design/graph';
import type { Agent, Design, Group, Guardrail, Handoff } from '../../design/schema';
import { sensitiveToolsOf } from '../../design/sensitive';
import type { JsonObject } from '../../json';
import { MAX_NESTING } from '../../limits';
import * as prompts from '../../run/prompts';
import { SCRIPT_SECONDS } from '../../tools/limits';
import { hasScript, isAgentsSdk, narrows } from './features';
import { namesOf, type Plan } from './plan';
import { array, given, type Code } from './write/code';
import type { Writer } from './writer';

// What an SDK has no place for is written as plain data, which the helpers read.

export const DEFAULT_MODEL = 'gpt-4.1-mini';

const BLOCKED = {
  input: 'A guardrail blocked this message.',
  output: 'A guardrail blocked the reply.',
};

/** The settings at the top of the file. */
export function constants({ design, language }: Writer): string[] {
  const model = language.text(DEFAULT_MODEL);
  const fromEnvironment = {
    python: `os.getenv("OPENAI_MODEL") or ${model}`,
    typescript: `process.env.OPENAI_MODEL || ${model}`,
  };
  const name = (id = ''): string => language.text(nameOf(design, id));
  return [
    language.constant('MODEL', fromEnvironment[language.id]),
    language.constant('ENTRY', name(design.entry), 'string'),
    language.constant('FALLBACK', name(design.fallback)),
    language.constant('MAX_TURNS', String(design.maxTurns)),
    language.constant('MAX_NESTING', String(MAX_NESTING)),
    language.constant('SCRIPT_SECONDS', String(SCRIPT_SECONDS)),
    language.constant('VARIABLES', language.json(design.variables)),
  ];
}

export function tables(writer: Writer): string[] {
  const { design, language, plan, features } = writer;
  const table = (name: string, type: string, entries: [string, Code | undefined][]): string => {
    const filled = entries.filter((entry): entry is [string, Code] => entry[1] !== undefined);
    return language.constant(name, language.map(filled, type));
  };
  const { GO_ON_NOTE, GUARDRAIL_OPENING, SECOND_TRY_NOTE, SUMMARY_INSTRUCTIONS } = prompts;
  const texts = { GO_ON_NOTE, GUARDRAIL_OPENING, SECOND_TRY_NOTE, SUMMARY_INSTRUCTIONS };
  const holders = features.approvals ? holdersOf(design) : [];
  return [
    table(
      'GROUPS',
      'Group',
      design.groups.map((group) => [group.name, groupRecord(writer, group)]),
    ),
    language.constant('RULES', array(rules(writer)), 'Rule[]'),
    table(
      'SENSITIVE',
      'string[]',
      holders.map(({ id, name }) => [name, writer.optional([...sensitiveToolsOf(design, id)])]),
    ),
    table(
      'SINGLE_HANDOFF',
      'string',
      plan.agents.map(({ agent, single }) => [agent.name, writer.optional(single)]),
    ),
    table(
      'TOOL_REQUIRES',
      'string[]',
      design.tools.map(({ name, requires }) => [name, writer.optional(requires)]),
    ),
    language.constant(
      'NEEDS_APPROVAL',
      language.json(design.tools.filter(({ approve }) => approve).map(({ name }) => name)),
    ),
    table(
      'SETTINGS',
      'Values',
      design.agents.map((agent) => [agent.name, writer.optional(wireSettings(agent))]),
    ),
    language.constant(
      'GUARDRAILS',
      array(design.guardrails.map((guardrail) => guardrailRecord(writer, guardrail))),
      'Guardrail[]',
    ),
    ...Object.entries(texts).map(([name, text]) => language.constant(name, language.text(text))),
  ];
}

/** The handoffs from one agent to one target. There is seldom more than one. */
export function parallelHandoffs({ edges }: Plan): [Handoff, ...Handoff[]][] {
  const byPair = new Map<string, [Handoff, ...Handoff[]]>();
  for (const { handoff } of edges) {
    const key = edgeKey(handoff.from, handoff.to);
    const earlier = byPair.get(key);
    if (earlier) earlier.push(handoff);
    else byPair.set(key, [handoff]);
  }
  return [...byPair.values()];
}

function rules(writer: Writer): Code[] {
  const { design, language, plan, target, features } = writer;
  const isNative = isAgentsSdk(target);
  return parallelHandoffs(plan).flatMap((handoffs) => {
    const [{ from, to, maxRepeats, input, set, context }] = handoffs;
    // Handoffs that share a rule get the guards of them all.
    const asks = handoffs.map(({ approve }) => approve);
    const approve = asks.includes(true) || (asks.includes(undefined) ? undefined : false);
    const requires = [...new Set(handoffs.flatMap((handoff) => handoff.requires ?? []))];
    const fields = {
      approve: features.approvals && writer.optional(approve),
      maxRepeats: features.loops && writer.optional(maxRepeats),
      requires: (!isNative || to === design.fallback) && writer.optional(requires),
      input: writer.optional(input && { type: 'object', ...input }),
      sets: !isNative && writer.optional(set),
      passes: !isNative && narrows(context) && writer.contextRule(context),
      closed: language.id === 'python' && handoffs.some(hasScript) && 'True',
    };
    if (given(fields).length === 0) return [];
    const [sender, receiver] = namesOf(design, [from, to]).map((name) => language.text(name));
    return language.record('Rule', { sender, target: receiver, ...fields });
  });
}

function groupRecord(writer: Writer, group: Group): Code {
  const { design, language } = writer;
  const { members, selector, coordinator, stop, then } = group;
  const name = (id?: string): Code | undefined => writer.optional(id && nameOf(design, id));
  const stopWords = stop.flatMap((rule) => (rule.kind === 'keyword' && rule.text.trim()) || []);
  return language.record('Group', {
    members: language.json(namesOf(design, members)),
    maxRounds: String(group.maxRounds),
    order: selector.kind === 'order' && language.json(namesOf(design, selector.order)),
    opener: selector.kind !== 'model' && name(coordinator),
    chooser: selector.kind === 'model' && chooser(writer, group),
    stopWords: writer.optional(stopWords),
    scripts: writer.features.groupScripts && writer.optional(scriptsOf(design, group)),
    then: name(then),
  });
}

function chooser(writer: Writer, group: Group): Code {
  const { design, language } = writer;
  const agent = group.coordinator === undefined ? undefined : findAgent(design, group.coordinator);
  const members = [...new Set(group.members)].flatMap((id) => findHolder(design, id) ?? []);
  const fields = {
    name: language.text((agent ?? group).name),
    instructions: agent
      ? writer.instructionsText(agent)
      : language.text(prompts.DEFAULT_COORDINATOR_INSTRUCTIONS),
    question: language.text(prompts.selectionNote(members)),
    model: writer.optional(agent?.model || undefined),
  };
  return language.record('dict', fields);
}

function scriptsOf(design: Design, { id, selector, stop }: Group): JsonObject | undefined {
  const stops = stop.flatMap((rule) => (rule.kind === 'script' ? rule.code : []));
  if (selector.kind !== 'script' && stops.length === 0) return undefined;
  const speakers = [...reachableFrom(id, (next) => participantsOf(design, next))].slice(1);
  return {
    ids: speakers.map((speaker) => [speaker, nameOf(design, speaker)]),
    ...(selector.kind === 'script' && { select: selector.code }),
    stop: stops,
  };
}

function guardrailRecord(writer: Writer, guardrail: Guardrail): Code {
  const { design, language, features } = writer;
  const { on } = guardrail;
  // An empty list leaves nobody out.
  const agents = guardrail.agents?.length ? guardrail.agents : undefined;
  const watches = (id: string): boolean => {
    const concerned = reachableFrom(id, (next) => participantsOf(design, next));
    return agents?.some((agent) => concerned.has(agent)) ?? true;
  };
  // A message to a group reaches its members. A member's reply is not the others' concern.
  const groups = on === 'input' ? design.groups.map(({ id }) => id).filter(watches) : [];
  return language.record('Guardrail', {
    on: language.text(on),
    message: language.text(guardrail.message || BLOCKED[on]),
    words: guardrail.kind === 'keywords' && language.json(guardrail.words),
    prompt: guardrail.kind === 'model' && language.text(guardrail.prompt),
    script:
      guardrail.kind === 'script' && features.scriptGuardrails && language.text(guardrail.code),
    only: agents && language.json(namesOf(design, [...new Set([...agents, ...groups])])),
  });
}

/** As Chat Completions names them. */
function wireSettings({ settings = {}, output }: Agent): JsonObject | undefined {
  const entries = Object.entries({
    temperature: settings.temperature,
    max_tokens: settings.maxTokens,
    parallel_tool_calls: settings.parallelToolCalls,
    reasoning_effort: settings.reasoning,
    tool_choice: settings.toolChoice,
    response_format: output && {
      type: 'json_schema',
      json_schema: { name: 'reply', schema: output },
    },
  }).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as JsonObject) : undefined;
}
