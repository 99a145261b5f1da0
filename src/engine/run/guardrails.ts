import { participantsOf, reachableFrom } from '../design/graph';
import type { Guardrail } from '../design/schema';
import { variablesOf } from '../log/state';
import type { ModelReply } from '../model/reply';
import { callModel } from './callModel';
import { record, type Scope } from './scope';
import { wholeWord } from './words';

/** `error` says why the check could not run, which blocks too. */
type Verdict = { blocks: boolean; error?: string };

export interface Block {
  guardrail: number;
  error?: string;
}

/** Indexes of the guardrails that watch this holder, or the members who speak for it (R19). */
export function guardrailsOn(
  { run: { design }, thread }: Scope,
  on: Guardrail['on'],
  holder: string,
): number[] {
  if (design.guardrails.length === 0) return [];
  const concerned = reachableFrom(holder, (id) => participantsOf(design, id));
  for (const { group } of thread.discussions) concerned.add(group);
  return design.guardrails.flatMap((guardrail, index) => {
    const applies = !guardrail.agents?.length || guardrail.agents.some((id) => concerned.has(id));
    return guardrail.on === on && applies ? [index] : [];
  });
}

export async function firstBlock(
  scope: Scope,
  guardrails: number[],
  holder: string,
  text: string,
): Promise<Block | undefined> {
  for (const guardrail of guardrails) {
    const { blocks, error } = await check(scope, guardrail, holder, text);
    if (blocks) return { guardrail, error };
  }
  return undefined;
}

/** What may be logged of a reply under output guardrails. Nothing unchecked gets through. */
export async function screenReply(
  scope: Scope,
  guardrails: number[],
  agent: string,
  reply: ModelReply,
): Promise<{ kept: ModelReply; blocked: boolean }> {
  const { text, finish } = reply;
  const emptied = withoutContent(reply);
  if (finish === 'failed') return { kept: emptied, blocked: false };
  const block = text === '' ? undefined : await firstBlock(scope, guardrails, agent, text);
  // Reasoning is not checked, so it is not shown.
  if (!block) return { kept: { ...reply, reasoning: undefined }, blocked: false };
  record(scope, { type: 'blocked', on: 'output', text, ...block });
  return { kept: emptied, blocked: true };
}

async function check(scope: Scope, index: number, holder: string, text: string): Promise<Verdict> {
  const { design, world, signal } = scope.run;
  const guardrail = design.guardrails[index];
  switch (guardrail?.kind) {
    case 'keywords': {
      const folded = fold(text);
      return {
        blocks: guardrail.words.map(fold).some((word) => word !== '' && folded.includes(word)),
      };
    }
    case 'script': {
      const args = [text, variablesOf(design, scope.thread)];
      const output = await world.runners.script(
        { code: guardrail.code, entry: 'check', args },
        signal,
      );
      return output.ok ? { blocks: Boolean(output.value) } : { blocks: true, error: output.error };
    }
    default:
      return askModel(scope, index, holder, text);
  }
}

/** Wide letters, invisible characters and extra spaces do not hide a word. */
function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

async function askModel(
  scope: Scope,
  guardrail: number,
  holder: string,
  text: string,
): Promise<Verdict> {
  if (scope.run.callsLeft <= 0)
    return { blocks: true, error: 'No model calls are left for this message.' };
  const reply = await callModel(scope, holder, { kind: 'guardrail', guardrail, text }, verdictOnly);
  if (reply.failure) return { blocks: true, error: reply.failure.detail || reply.failure.kind };
  if (reply.text === '') return { blocks: true, error: 'The model said neither ALLOW nor BLOCK.' };
  return { blocks: reply.text === 'BLOCK' };
}

/** The rest of the checker's reply may quote the blocked text, so it is not logged. */
function verdictOnly(reply: ModelReply): ModelReply {
  const said = (word: string): boolean => new RegExp(wholeWord(word), 'iu').test(reply.text);
  // Any mention of blocking blocks, so that a hedged or negated ALLOW lets nothing through.
  const verdict = ['BLOCK', 'ALLOW'].find(said) ?? '';
  return { ...withoutContent(reply), text: verdict };
}

export function withoutContent({ finish, failure, usage, adjustments }: ModelReply): ModelReply {
  return { text: '', calls: [], finish, failure, usage, adjustments };
}
