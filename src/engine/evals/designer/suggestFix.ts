import * as z from 'zod/mini';
import { findAgent, findHolder } from '../../design/graph';
import type { Design, Holder } from '../../design/schema';
import { refuse, type Read } from '../../input/problem';
import { readShape } from '../../input/readShape';
import { filledText } from '../../input/shapes';
import type { Json } from '../../json';
import { outcomesOf, type Outcome } from '../compare';
import { holderMeant } from '../import/holderNames';
import { isFailure, tellingAttempt, type TestRun } from '../results';
import type { Question } from './consult';
import { HOW_ROUTING_WORKS, JSON_ONLY, outlineOf } from './outline';

const FAILURES_SHOWN = 20;
const PASSES_SHOWN = 10;
const MESSAGES_SHOWN = 6;

export interface Edit {
  holder: string;
  field: 'description' | 'instructions';
  before: string;
  after: string;
}

export interface Fix {
  reason: string;
  edits: Edit[];
}

const INSTRUCTIONS = `You repair the routing of a multi-agent system. ${HOW_ROUTING_WORKS}

You get the design, test cases that fail with their causes, and some that pass. Change descriptions and instructions so that the failing cases pass and the others still do.
- Change as little as you can, and keep each text's language and its {{placeholders}}.
- State the general rule that a case stands for. Do not quote a case's message.
- Give the whole new text of each field that you change, and leave out the others.

${JSON_ONLY}
{"reason": "one or two sentences on what was wrong", "edits": [{"agent": "id", "description": "…", "instructions": "…"}]}`;

const newText = z.optional(z.nullable(z.string()));
const answer = z.object({
  reason: z._default(z.string(), ''),
  edits: z.array(z.object({ agent: filledText, description: newText, instructions: newText })),
});

export function suggestFix(run: TestRun): Question<Fix> {
  const outcomes = [...outcomesOf(run).values()];
  const ask = {
    design: outlineOf(run.design),
    failing: spread(
      outcomes.filter(({ status }) => isFailure(status)),
      FAILURES_SHOWN,
    ).map(reportOn),
    passing: spread(
      outcomes.filter(({ status }) => status === 'passed'),
      PASSES_SHOWN,
    ).map(reportOn),
  };
  return {
    instructions: INSTRUCTIONS,
    ask: JSON.stringify(ask),
    read: (raw) => readFix(run.design, raw),
  };
}

/** From all over the list, since files tend to keep one topic's cases together. */
function spread<Item>(items: Item[], most: number): Item[] {
  const count = Math.min(items.length, most);
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor((index * items.length) / count)] as Item,
  );
}

function reportOn({ testCase: { agent, messages, expect }, result }: Outcome): object {
  const { path, causes, reply } = tellingAttempt(result) ?? {};
  return { start: agent, messages: messages.slice(-MESSAGES_SHOWN), expect, path, causes, reply };
}

function textOf(
  design: Design,
  { holder, field }: Pick<Edit, 'holder' | 'field'>,
): string | undefined {
  return field === 'description'
    ? findHolder(design, holder)?.description
    : findAgent(design, holder)?.instructions;
}

function readFix(design: Design, raw: Json): Read<Fix> {
  const read = readShape(answer, raw);
  if (!read.ok) return read;
  const edits = new Map<string, Edit>();
  for (const [index, { agent: name, ...texts }] of read.value.edits.entries()) {
    const holder = holderMeant(design, name);
    if (typeof holder !== 'string')
      return refuse({ code: 'unknown', what: 'holder', name }, ['edits', index, 'agent']);
    for (const field of ['description', 'instructions'] as const) {
      const [before, after] = [textOf(design, { holder, field }), texts[field]];
      if (before === undefined || !after?.trim() || after === before) continue;
      edits.set(`${field} ${holder}`, { holder, field, before, after });
    }
  }
  if (edits.size === 0) return refuse({ code: 'empty' }, ['edits']);
  return { ok: true, value: { reason: read.value.reason, edits: [...edits.values()] } };
}

/** False once one of the texts has been changed by other means, which the fix would overwrite. */
export function stillApplies(design: Design, { edits }: Fix): boolean {
  return edits.every((edit) => textOf(design, edit) === edit.before);
}

export function withFix(design: Design, { edits }: Fix): Design {
  const edited = <Item extends Holder>(item: Item): Item =>
    edits
      .filter(({ holder }) => holder === item.id)
      .reduce((each, { field, after }) => ({ ...each, [field]: after }), item);
  return { ...design, agents: design.agents.map(edited), groups: design.groups.map(edited) };
}
