// Finds the places where instructions tell an agent to call a tool or to hand off. Prose is full of
// words that only look like names, so each pattern needs a clear cue and errs towards silence.

export interface ToolMention {
  name: string;
  /** The words around it leave no doubt that a tool is meant, whether or not there is one. */
  certain: boolean;
}

export interface TargetMention {
  /** The text from where the target's name starts. */
  text: string;
  /** What it is called, if the words leave no doubt that an agent is meant. */
  name: string | undefined;
}

/** How far the patterns look to either side, which keeps them linear on any text. */
const REACH = 60;

const NEGATION =
  /\b(?:not|never|no|cannot|without|avoid|instead of)\b|n['’]t\b|不|别|勿|禁止|无需/i;
const CLAUSE_END = /[.,;:!?\n。，；：！？]/;

const IDENTIFIER =
  /`([A-Za-z][\w-]{0,63})(?:\(\))?`|(?<![\w./{@-])([A-Za-z][\w-]{0,63})(?![\w}@/-])/g;
const CALL =
  /(?:\b(?:call|calling|invoke)(?: the)?(?: tool| function)? |调用(?:工具|函数)? ?)["“「]?$/i;
const USE = /(?:\b(?:use|using|run|with|via)(?: the| your)? |(?:使用|用|通过) ?)["“「]?$/i;
const CALLED_A_TOOL = /^["”」]? ?(?:(?:tool|function)\b|工具|函数)/i;
const ACTION =
  /^(?:get|set|list|look|lookup|search|find|fetch|check|create|update|delete|send|issue|cancel|book|verify)_/;

const TRANSFER =
  /\b(?:transfer|hand|handoff|route|escalate|delegate)\b((?: [\p{L}'’-]+){0,5}?) to (?:the |our )?/giu;
/** What may stand last between the verb and "to". It keeps out "transfer money to Alice". */
const HANDED =
  /(?:^|\b(?:back|off|over|on|them|it|else|control|user|customer|caller|conversation|chat|question|request|issue|problem|case|directly|immediately)s?)$/i;
const TRANSFER_IN_CHINESE = /(?:转交|转接|移交|转)(?:回给|给|到|至|回) ?/g;

const CAPITALISED = /^["“`*]{0,2}(\p{Lu}[\p{L}\p{N}_-]*(?: \p{Lu}[\p{L}\p{N}_-]*){0,2})/u;
const CALLED_AN_AGENT = /^([\p{L}_-]+) agent\b/iu;
const CHINESE_ROLE = /^(?:[「“]([^」”]{1,12})[」”]|(\p{Script=Han}{1,6}?(?:专员|助手|智能体)))/u;
const NOBODY_IN_PARTICULAR =
  /^(?:an?|another|other|any|that|this|each|one|right|correct|best|next|previous|same|appropriate|relevant|proper|matching|specialist|human|live|user|customer)\b|人工|合适|相应|对应|相关|其他|正确|一个|一位|专门/i;

function before(text: string, index: number): string {
  return text.slice(Math.max(0, index - REACH), index);
}

function isNegated(lead: string): boolean {
  return NEGATION.test(lead.split(CLAUSE_END).at(-1) ?? '');
}

export function* toolMentions(text: string): Generator<ToolMention> {
  for (const { 0: whole, 1: quoted, 2: bare = '', index } of text.matchAll(IDENTIFIER)) {
    if (quoted === undefined && !bare.includes('_')) continue;
    const name = quoted ?? bare;
    const lead = before(text, index);
    const end = index + whole.length;
    const used = USE.test(lead);
    const certain =
      CALL.test(lead) ||
      CALLED_A_TOOL.test(text.slice(end, end + REACH)) ||
      /^transfer_to_./.test(name) ||
      (used && ACTION.test(name));
    if ((certain || used) && !isNegated(lead)) yield { name, certain };
  }
}

export function* targetMentions(text: string): Generator<TargetMention> {
  const cues = [...text.matchAll(TRANSFER), ...text.matchAll(TRANSFER_IN_CHINESE)];
  for (const { 0: cue, 1: handed = '', index } of cues) {
    if (!HANDED.test(handed) || isNegated(before(text, index))) continue;
    const rest = text.slice(index + cue.length, index + cue.length + REACH);
    const match = CAPITALISED.exec(rest) ?? CALLED_AN_AGENT.exec(rest) ?? CHINESE_ROLE.exec(rest);
    const name = match?.[1] ?? match?.[2];
    yield {
      text: rest.replace(/^["“「`*]+/, ''),
      name: name && !NOBODY_IN_PARTICULAR.test(name) ? name : undefined,
    };
  }
}
