import type { Handoff, Guardrail, Tool } from '../../../design/schema';
import { placeholdersIn } from '../../../design/template';
import type { Json, JsonObject } from '../../../json';
import type { Machine, Write } from '../evaluate/machine';
import { itemsOf } from '../evaluate/operators';
import { isWhole, toJson, type Hole } from '../evaluate/texts';
import {
  calleeOf,
  is,
  optionsOf,
  spanOf,
  type Arguments,
  type Thing,
  type Unknown,
  type Value,
} from '../evaluate/values';
import type { LossCode } from '../report';
import { option, type Findings, type Reading, type Run } from '../sdks/dialect';
import { textAt, type Span } from '../syntax/ast';
import type { Gate, Requirement } from './gates';
import { Roster } from './roster';

const LONGEST_EXCERPT = 80;
const LONGEST_TEXT = 2_000_000;

export interface Noted {
  code: LossCode;
  at: Span;
  subject: string;
  detail: string;
}

/** What following a function showed. */
export interface Probe {
  /** The default comes last. */
  returns: Value[];
  result: Value;
  writes: Write[];
  otherWrites: Span[];
  thrown: Machine['thrown'];
  runs: Run[];
}

/** One write to a variable, as the code has it and as it stands in a `set`. */
export interface Written {
  name: string;
  value: Value;
  json: Json;
  isSample: boolean;
  set: JsonObject;
  at: Span;
  subject: string;
}

export function excerptAt(at: Span): string {
  const text = textAt(at).replace(/\s+/g, ' ');
  return text.length > LONGEST_EXCERPT
    ? `${text.slice(0, LONGEST_EXCERPT).replace(/[^ (,]*$/, '')}…`
    : text;
}

const FORMATS =
  /^(format|repr|round|int|upper|lower|title|capitalize|strip|trim|join|toString|toFixed|toUpperCase|toLowerCase)$/;

/** The variable in `ctx.name.title()`, `format(ctx.total, ".2f")` or `", ".join(ctx.items)`. */
function pathFormattedBy(hole: Unknown): string[] {
  const { of, args, key, parts } = hole;
  if (is(of, 'variable'))
    return args && FORMATS.test(of.path.at(-1) ?? '') ? of.path.slice(0, -1) : [];
  const [subject] =
    (FORMATS.test(calleeOf(hole) ?? '') ? args?.list : key === 'each' && parts) || [];
  return is(subject, 'variable') ? subject.path : [];
}

/** The design while it is being put together, and what has been lost on the way. */
export class Draft {
  readonly m: Machine;
  readonly findings: Findings;
  readonly roster: Roster;
  readonly handoffs: Handoff[] = [];
  readonly tools = new Map<string, Tool>();
  readonly toolPlaces = new Map<string, Span>();
  readonly guardrails = new Map<Value, Guardrail>();
  /** The variables that are read, each with the value to start from if the code gives none. */
  readonly reads = new Map<string, Json>();
  readonly written: Written[] = [];
  readonly gates: Gate[] = [];
  readonly required: Requirement[] = [];
  /** The agents' lists of tools, handoffs and guardrails, and what is in them. */
  readonly listed = new Set<Value>();
  readonly losses: Noted[] = [];
  /** The placeholders for agents that the code names and does not define. */
  readonly missingAgents = new Map<string, Thing>();

  constructor(m: Machine, findings: Findings) {
    this.m = m;
    this.findings = findings;
    this.roster = new Roster(findings.agents, (value, at) => this.text(value, at, ''));
  }

  lose(code: LossCode, at: Span, subject: string, detail: string = excerptAt(at)): void {
    this.losses.push({ code, at, subject, detail });
  }

  /** Plain text. What is not known is marked in it, and reported. */
  text(value: Value, at: Span, subject: string): string {
    return this.#render(value, at, (hole) => {
      if (!is(hole, 'either')) this.lose('text', hole.at, subject);
      return is(hole, 'either')
        ? this.#defaultOf(hole, subject)
        : `[unresolved: ${excerptAt(hole.at)}]`;
    });
  }

  /** Instructions, in which reads of the context become `{{variables}}`. */
  template(value: Value, at: Span, subject: string): string {
    return this.#render(value, at, (hole) => {
      if (is(hole, 'either')) return this.#defaultOf(hole, subject);
      const name = this.nameOf(is(hole, 'variable') ? hole.path : pathFormattedBy(hole));
      const fallback =
        is(hole, 'variable') && hole.fallback !== undefined ? `|${hole.fallback}` : '';
      const placeholder = `{{${name}${fallback}}}`;
      if (placeholdersIn(placeholder)[0]?.name !== name) return this.text(hole, at, subject);
      if (is(hole, 'unknown')) this.lose('formatted', hole.at, subject);
      this.reads.set(name, fallback ? null : (this.reads.get(name) ?? ''));
      return placeholder;
    });
  }

  /** A sample, in which what is not known is shown as `<source>`. */
  sample(value: Value, at: Span): string {
    return this.#render(value, at, (hole) =>
      is(hole, 'either')
        ? this.m.texts.of(hole.options.at(-1), hole.at)
        : `<${excerptAt(hole.at)}>`,
    );
  }

  /** Data as a sample. `onGap` hears of each part that is not the code's very value. */
  sampleJson(value: Value, at: Span, onGap: (part: Value) => void): Json {
    // Data may hold itself, so each choice is opened once.
    const opened = new Set<Value>();
    const gap = (part: Value): Json => {
      if (!isWhole(part)) onGap(part);
      const choice = is(part, 'either') && !opened.has(part) ? part.options : [];
      const data = choice.findLast((each) => Array.isArray(each) || is(each, 'thing'));
      opened.add(part);
      return data ? toJson(data, gap, this.m.spend) : this.sample(part, at);
    };
    return toJson(value, gap, this.m.spend);
  }

  /** Code often keeps its variables in one field of the context, which is then left out of their names. */
  nameOf(path: string[]): string {
    return (path[0] === 'variables' ? path.slice(1) : path).join('.');
  }

  reading(at: Span, subject: string): Reading {
    return {
      m: this.m,
      text: (value) => this.text(value, at, subject),
      vague: (where) => this.lose('schema', where, subject),
    };
  }

  /** Follows a function as its SDK would call it. */
  probe(callee: Value, args: Arguments, at: Span): Probe {
    const { m, findings } = this;
    const [writes, runs] = [m.writes.length, findings.runs.length];
    [m.thrown, m.otherWrites] = [undefined, []];
    const result = m.branches.rehearse(at, () => m.call(callee, args, at));
    return {
      result,
      returns: optionsOf(result),
      writes: m.writes
        .splice(writes)
        .map((write) => (write.branch === at ? { ...write, branch: undefined } : write)),
      otherWrites: m.otherWrites,
      thrown: m.thrown,
      runs: findings.runs.splice(runs),
    };
  }

  /** The entries of a list of tools or handoffs, each once. Those under a condition are reported. */
  entriesOf(list: Value, at: Span, subject: string): Value[] {
    const items = list == null ? [] : itemsOf(this.m, list, spanOf(list, at));
    const sure = new Set(items);
    for (const each of [list, ...items].flatMap(optionsOf))
      if (each) this.listed.add(each).add(option(each, 'agent') ?? each);
    for (const item of items) {
      if (is(item, 'either') && item.options.some((each) => each != null && !sure.has(each)))
        this.lose('conditional', item.at, subject);
    }
    return [...new Set(items.flatMap(optionsOf))].filter((item) => item != null && item !== false);
  }

  #defaultOf({ options, at }: Hole & { kind: 'either' }, subject: string): string {
    this.lose('branch', at, subject);
    return this.m.texts.of(options.findLast((each) => each != null) ?? '', at);
  }

  /** A filling may have gaps of its own. */
  #render(value: Value, at: Span, filling: (hole: Hole) => string): string {
    const { texts, spend } = this.m;
    const fill = (text: string): string => {
      spend(text.length > LONGEST_TEXT ? Infinity : text.length / 64);
      return texts.fill(text, (hole) => fill(filling(hole)));
    };
    return fill(texts.of(value, spanOf(value, at)));
  }
}
