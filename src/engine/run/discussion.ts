import { DEFAULT_MAX_REPEATS, type Group } from '../design/schema';
import type { NewEvent } from '../log/events';
import { findLoop } from '../log/progress';
import { variablesOf, type Discussion } from '../log/state';
import { approveChange } from './approval';
import { fallbackFrom } from './fallback';
import { joinInbox } from './joining';
import { record, type Next, type Scope } from './scope';
import { chooseSpeaker } from './selectors';
import { wholeWord } from './words';

type Ending = Pick<NewEvent<'discussionEnd'>, 'why' | 'keyword'>;

/** Between two turns of a discussion: gives someone the floor, or ends it (G3, G4). */
export async function moderate(scope: Scope, group: Group, discussion: Discussion): Promise<Next> {
  const { id, coordinator, selector } = group;
  const { round, stage } = discussion;
  if (stage === 'new' && coordinator !== undefined && selector.kind !== 'model') {
    record(scope, { type: 'speaker', group: id, speaker: coordinator, round, by: 'opening' });
    return 'again';
  }

  const ending = await endingOf(scope, group, discussion);
  if (ending) return close(scope, group, discussion, ending);
  const choice = await chooseSpeaker(scope, group, discussion);
  if (choice.kind === 'halt') return choice.why;
  if (choice.kind === 'over') return close(scope, group, discussion, { why: choice.why });
  const { speaker, by, reason } = choice;
  record(scope, { type: 'speaker', group: id, speaker, round: round + 1, by, reason });
  return 'again';
}

async function endingOf(
  scope: Scope,
  group: Group,
  discussion: Discussion,
): Promise<Ending | undefined> {
  if (group.members.length === 0) return { why: 'noMembers' };
  if (discussion.round === 0) return undefined;
  // A nested group with nobody to speak would spin through its rounds without ever waiting.
  if (discussion.requestsBefore === scope.run.state.requests) return { why: 'noMembers' };
  for (const rule of group.stop) {
    if (rule.kind === 'keyword' && wasSaid(rule.text.trim(), discussion))
      return { why: 'keyword', keyword: rule.text };
    if (rule.kind === 'script' && (await scriptStops(scope, rule.code, discussion)))
      return { why: 'script' };
  }
  return discussion.round >= group.maxRounds ? { why: 'maxRounds' } : undefined;
}

function wasSaid(keyword: string, { replies }: Discussion): boolean {
  const pattern = new RegExp(wholeWord(keyword), 'u');
  return keyword !== '' && replies.some((reply) => pattern.test(reply));
}

async function scriptStops(
  scope: Scope,
  code: string,
  { group, history }: Discussion,
): Promise<boolean> {
  const { design, world, signal } = scope.run;
  const args = [history, variablesOf(design, scope.thread)];
  const output = await world.runners.script({ code, entry: 'stop', args }, signal);
  if (output.ok) return Boolean(output.value);
  record(scope, {
    type: 'notice',
    notice: { kind: 'stopScriptFailed', group, detail: output.error },
  });
  return false;
}

async function close(
  scope: Scope,
  group: Group,
  discussion: Discussion,
  ending: Ending,
): Promise<Next> {
  const { thread, inbox } = scope;
  await joinInbox(scope);
  const isNested = thread.discussions.length > 1;
  const { lastAgent, round } = discussion;
  // With nobody to follow, what joins late is answered here and not left stranded (R16).
  if (!isNested && group.then === undefined && lastAgent !== undefined) {
    if (thread.unanswered) {
      record(scope, {
        type: 'speaker',
        group: group.id,
        speaker: lastAgent,
        round,
        by: 'steering',
      });
      return 'again';
    }
    if (thread.background.size > 0) {
      await inbox.whenFilled();
      return 'again';
    }
  }

  record(scope, { type: 'discussionEnd', group: group.id, ...ending });
  if (isNested) return 'again';
  const handoff = group.then === undefined ? undefined : await handOn(scope, group.id, group.then);
  if (!handoff) return thread.unanswered && lastAgent !== undefined ? 'again' : 'answered';
  record(scope, handoff);
  return 'again';
}

/** `then` is guarded, and watched for loops, like any edge. */
async function handOn(
  scope: Scope,
  from: string,
  to: string,
): Promise<NewEvent<'handoff'> | undefined> {
  const { progress } = scope.thread;
  const edge = { from, to };
  const cycle = findLoop(progress, edge, DEFAULT_MAX_REPEATS);
  if (cycle) {
    record(scope, { type: 'loop', cycle, via: 'then', maxRepeats: DEFAULT_MAX_REPEATS });
    const rescue = await fallbackFrom(scope, from);
    return rescue === 'denied' ? undefined : rescue;
  }
  const approved = await approveChange(scope, edge);
  if (approved === false) return undefined;
  return { type: 'handoff', ...edge, via: 'then', approved };
}
