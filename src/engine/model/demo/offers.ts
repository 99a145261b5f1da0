import { TRANSFER_PREFIX } from '../../design/handoffTools';
import { asText, valueAt, type JsonObject } from '../../json';
import type { ToolSpec } from '../model';
import { remitOf, type Remit } from './match';
import { hasChinese, sentencesOf, spacedOut } from './words';

/** One thing that the demo can do: use a tool, or hand over to one target. */
export interface Offer {
  tool: ToolSpec;
  /** The target's name, or the tool's in plain words. */
  label: string;
  /** What a tool does, where its description is Chinese. Its name cannot be. */
  inChinese?: string;
  remit: Remit;
  /** Arguments that make the offer what it is: the `target` of the single handoff tool. */
  args: JsonObject;
}

export interface Offers {
  actions: Offer[];
  transfers: Offer[];
}

const PER_TARGET = /^Handoff to the (.+?) agent to handle the request\./s;
const SINGLE = 'Handoff to another agent';
const ABOUT_ROUTING =
  /\b(?:transfer|hand (?:\w+ ){0,2}(?:off|over|to)|route)|转[给交接到]|交[给回接]/i;

export function offersOf(tools: ToolSpec[], instructions: string): Offers {
  const offers: Offers = { actions: [], transfers: [] };
  const clauses = sentencesOf(instructions)
    .filter(isAboutRouting)
    .flatMap((sentence) => sentence.split(/[;；]/));
  const addTransfer = (tool: ToolSpec, label: string, purpose: string, args = {}): void => {
    const hints = clauses.filter((clause) => clause.includes(label));
    // A Chinese name is also found by the spelling in its tool's name.
    const spelling = hasChinese(label) ? tool.name : '';
    offers.transfers.push({
      tool,
      label,
      args,
      remit: remitOf(label, [purpose, spelling, ...hints].join(' ')),
    });
  };
  for (const tool of tools) {
    const { name, description } = tool;
    const [opening = '', target] = PER_TARGET.exec(description) ?? [];
    if (description.startsWith(SINGLE)) {
      for (const [label, purpose] of choicesOf(tool, 'target')) {
        addTransfer(tool, label, purpose, { target: label });
      }
    } else if (target !== undefined || name.startsWith(TRANSFER_PREFIX)) {
      const label = target ?? spacedOut(name.slice(TRANSFER_PREFIX.length));
      addTransfer(tool, label, description.slice(opening.length));
    } else {
      const remit = remitOf(name, description);
      const inChinese = description
        .split(/[，。；\n]/)
        .find((clause) => hasChinese(clause) && !clause.includes('确认'));
      offers.actions.push({ tool, label: spacedOut(name), inChinese, args: {}, remit });
    }
  }
  return offers;
}

/** Such a sentence says what other agents are for, not what this one is for. */
export function isAboutRouting(sentence: string): boolean {
  return ABOUT_ROUTING.test(sentence);
}

/** An argument's options, each with what a line `- option: …` of the description says about it. */
export function choicesOf(tool: ToolSpec, argument: string): [string, string][] {
  const options = valueAt(tool.parameters, `properties.${argument}.enum`);
  const lines = new Map(
    [...tool.description.matchAll(/^- (.+?): (.*)$/gm)].map(([, name, text]) => [name, text]),
  );
  return (Array.isArray(options) ? options.map(asText) : []).map((name) => [
    name,
    lines.get(name) ?? '',
  ]);
}
