import type { Agent, Tool } from '../../../design/schema';
import { LONGEST_TOOL_NAME, validToolName } from '../../../design/toolName';
import { MAX_AGENTS, MAX_HANDOFFS } from '../../../limits';
import { is, type Value } from '../evaluate/values';
import { option } from '../sdks/dialect';
import { DIALECTS } from '../sdks/library';
import { schemaOf } from '../sdks/schemas';
import type { Span } from '../syntax/ast';
import type { Draft } from './draft';
import type { Subject } from './effects';
import { readGuardrail } from './guardrails';
import { descriptionOf, readHandoff, type Edge } from './handoffs';
import { instructionsOf } from './instructions';
import { Names, type Member } from './roster';
import { modelAndSettings } from './settings';
import { readTool, type Offer } from './tools';
import { reportUnsupported } from './unsupported';

/** Of a passing copy, only what it is sure to hold counts. */
function certainIn(list: Value): Value[] {
  return Array.isArray(list)
    ? list.filter((entry) => is(entry, 'thing') || is(entry, 'closure'))
    : [];
}

/** Reads every agent, and puts their tools, handoffs and guardrails in the draft. */
export class AgentReader {
  /** Agents that a guardrail asks. */
  readonly judges = new Set<string>();

  readonly #draft: Draft;
  readonly #offers = new Map<Value, Offer>();
  readonly #toolsByLook = new Map<string, string>();
  readonly #toolNames = new Names('_');

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  readAll(): Agent[] {
    const { roster, handoffs } = this.#draft;
    const agents: Agent[] = [];
    roster.update();
    for (const member of roster.members) {
      // One too many is enough for the design to be refused.
      if (agents.push(this.#read(member)) > MAX_AGENTS || handoffs.length > MAX_HANDOFFS) break;
    }
    return agents;
  }

  #read(member: Member): Agent {
    const { id, name, given, things } = member;
    const [thing] = things;
    const draft = this.#draft;
    const subject = { draft, name, dialect: DIALECTS[thing.sdk ?? 'agentsPython'] };
    if (given !== name) draft.lose(given.trim() ? 'renamed' : 'name', thing.at, name, given);
    reportUnsupported(subject, thing);
    const listed = (...keys: string[]): Value[] => [
      ...new Set(
        things.flatMap((each) =>
          keys.flatMap((key) =>
            each.original
              ? certainIn(option(each, key))
              : draft.entriesOf(option(each, key), each.at, name),
          ),
        ),
      ),
    ];

    const offers = listed('tools', 'functions').map((entry) =>
      this.#offer(subject, entry, thing.at),
    );
    this.#addEdges(id, [
      ...offers.flatMap(({ edges = [] }) => edges),
      ...listed('handoffs').flatMap((entry) => readHandoff(subject, entry, thing.at)),
    ]);
    for (const on of ['input', 'output'] as const) {
      for (const entry of listed(`${on}_guardrails`))
        this.#addGuardrail(subject, member, entry, on);
    }
    const type = option(thing, 'output_type');
    const output =
      type && type !== 'text' ? schemaOf(draft.reading(thing.at, name), type, thing.at) : undefined;
    return {
      id,
      name,
      description: descriptionOf(subject, member),
      instructions: instructionsOf(subject, thing),
      tools: [...new Set(offers.flatMap(({ tool }) => tool?.name ?? []))],
      ...modelAndSettings(subject, thing),
      output: output?.type === 'string' ? undefined : output,
    };
  }

  #offer(subject: Subject, entry: Value, around: Span): Offer {
    const known = this.#offers.get(entry);
    if (known) return known;
    const offer = readTool(subject, entry, around);
    if (offer.tool) offer.tool = { ...offer.tool, name: this.#addTool(offer.tool, offer.at) };
    this.#offers.set(entry, offer);
    return offer;
  }

  /** A design has one list of tools, so two different ones cannot share a name. */
  #addTool(tool: Tool, at: Span): string {
    const look = JSON.stringify(tool);
    const known = this.#toolsByLook.get(look);
    if (known !== undefined) return known;
    const valid = validToolName(tool.name);
    const name = this.#toolNames.claim(
      this.#draft.tools.has(valid) ? valid.slice(0, LONGEST_TOOL_NAME - 6) : valid,
    );
    if (name !== tool.name) this.#draft.lose('toolRenamed', at, name, tool.name);
    this.#draft.tools.set(name, { ...tool, name });
    this.#toolsByLook.set(look, name);
    this.#draft.toolPlaces.set(name, at);
    return name;
  }

  #addEdges(from: string, edges: Edge[]): void {
    const distinct = new Map(edges.map((edge) => [`${edge.to} ${edge.toolName}`, edge]));
    for (const edge of distinct.values()) this.#draft.handoffs.push({ from, ...edge });
  }

  #addGuardrail(
    subject: Subject,
    { id, things }: Member,
    entry: Value,
    on: 'input' | 'output',
  ): void {
    const { guardrails } = this.#draft;
    if (!guardrails.has(entry)) {
      const { guardrail, judge } = readGuardrail(subject, entry, on, things[0].at);
      guardrails.set(entry, { ...guardrail, agents: [] });
      if (judge) this.judges.add(judge.id);
    }
    guardrails.get(entry)?.agents?.push(id);
  }
}
