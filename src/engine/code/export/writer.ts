import { findAgent } from '../../design/graph';
import type { Agent, ContextRule, Design, Holder, Tool } from '../../design/schema';
import type { Json } from '../../json';
import { isTemplate, type CodeTarget, type Features } from './features';
import type { Plan } from './plan';
import { array, call, type Code } from './write/code';
import { Identifiers } from './write/identifiers';
import type { Language } from './write/language';

/** One design on its way into one target: the plan, the language, and each thing's identifier. */
export class Writer {
  readonly design: Design;
  readonly identifiers: Identifiers;
  /** The instructions that a group needs as well as their agent, by the agent's id. */
  readonly sharedInstructions = new Map<string, string>();
  readonly #names = new Map<Holder | Tool, string>();

  constructor(
    readonly plan: Plan,
    readonly target: CodeTarget,
    readonly language: Language,
    readonly features: Features,
    /** Every name that the helpers use. */
    reserved: Set<string>,
  ) {
    const { design, standIns } = plan;
    this.design = design;
    this.identifiers = new Identifiers(language, reserved);
    for (const tool of design.tools)
      this.#names.set(tool, this.identifiers.claim('tool', tool.name));
    for (const holder of [...design.agents, ...standIns])
      this.#names.set(holder, this.identifiers.claim('agent', holder.name, holder.id));
    for (const { selector, coordinator } of design.groups) {
      const agent = selector.kind === 'model' && coordinator && findAgent(design, coordinator);
      if (!agent || this.sharedInstructions.has(agent.id)) continue;
      const name = this.identifiers.claim('text', `${this.nameOf(agent)} instructions`);
      this.sharedInstructions.set(agent.id, name);
    }
  }

  nameOf(thing: Holder | Tool): string {
    return this.#names.get(thing) ?? '';
  }

  listOf(things: (Holder | Tool)[]): Code {
    return array(things.map((thing) => this.nameOf(thing)));
  }

  /** A literal, or nothing for a value that is absent or an empty list. */
  optional(value: Json | undefined): Code | undefined {
    const isEmpty = value === undefined || (Array.isArray(value) && value.length === 0);
    return isEmpty ? undefined : this.language.json(value);
  }

  instructionsText(agent: Agent): string {
    return this.sharedInstructions.get(agent.id) ?? this.language.text(agent.instructions);
  }

  instructions(agent: Agent): Code {
    const text = this.instructionsText(agent);
    return isTemplate(agent.instructions) ? call('template', text) : text;
  }

  model({ model }: Agent): string {
    return model ? this.language.text(model) : 'MODEL';
  }

  /** For the Agents SDKs' `is_enabled`. */
  gate({ requires = [] }: { requires?: string[] }): Code | undefined {
    const names = requires.map((name) => this.language.text(name));
    return names.length > 0 ? call('requires', ...names) : undefined;
  }

  contextRule(rule: ContextRule): Code {
    if (rule.kind === 'last') return this.language.call('keepLast', [String(rule.count)]);
    const helpers = { full: 'keepAll', text: 'textOnly', summary: 'summarize' };
    return this.language.name(helpers[rule.kind]);
  }
}
