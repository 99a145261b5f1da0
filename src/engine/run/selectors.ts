import { nameOf } from '../design/graph';
import type { Group } from '../design/schema';
import { asText } from '../json';
import { argumentsOf } from '../log/arguments';
import type { EventOf } from '../log/events';
import { variablesOf, type Discussion } from '../log/state';
import type { ModelReply } from '../model/reply';
import { callModel, type Review } from './callModel';
import { guardrailsOn, withoutContent } from './guardrails';
import { FINISH, SELECT_SPEAKER } from './prompts';
import { hasSpareCall, record, type Scope } from './scope';
import { mentioned } from './words';

export type Choice =
  | ({ kind: 'speaker' } & Pick<EventOf<'speaker'>, 'speaker' | 'by' | 'reason'>)
  | { kind: 'over'; why: 'finish' | 'order' }
  | { kind: 'halt'; why: 'failed' | 'callCap' };

type Try = Choice | { kind: 'unusable'; detail: string };

const LONGEST_QUOTE = 200;

/** Who speaks next (G3). The group has at least one member. */
export async function chooseSpeaker(
  scope: Scope,
  group: Group,
  discussion: Discussion,
): Promise<Choice> {
  const { selector, members } = group;
  if (selector.kind === 'roundRobin') return inTurn(members, discussion.round);
  if (selector.kind === 'order') {
    const speaker = selector.order[discussion.round];
    return speaker === undefined
      ? { kind: 'over', why: 'order' }
      : { kind: 'speaker', speaker, by: 'order' };
  }

  const attempt = (secondTry: boolean): Promise<Try> =>
    selector.kind === 'model'
      ? askCoordinator(scope, group, secondTry)
      : askScript(scope, selector.code, members, discussion);
  let choice = await attempt(false);
  if (choice.kind === 'unusable') choice = await attempt(true);
  if (choice.kind !== 'unusable') return choice;
  const detail = choice.detail.slice(0, LONGEST_QUOTE);
  record(scope, { type: 'notice', notice: { kind: 'selectorFailed', group: group.id, detail } });
  return inTurn(members, members.indexOf(discussion.lastMember ?? '') + 1);
}

function inTurn(members: string[], turn: number): Choice {
  return { kind: 'speaker', speaker: members[turn % members.length] ?? '', by: 'roundRobin' };
}

async function askScript(
  { run, thread }: Scope,
  code: string,
  members: string[],
  { history }: Discussion,
): Promise<Try> {
  const args = [history, members, variablesOf(run.design, thread)];
  const output = await run.world.runners.script({ code, entry: 'select', args }, run.signal);
  if (!output.ok) return { kind: 'unusable', detail: output.error };
  const speaker = members.find((id) => id === output.value);
  if (speaker === undefined) return { kind: 'unusable', detail: asText(output.value) };
  return { kind: 'speaker', speaker, by: 'script' };
}

async function askCoordinator(scope: Scope, group: Group, secondTry: boolean): Promise<Try> {
  if (!hasSpareCall(scope.run)) return { kind: 'halt', why: 'callCap' };
  const purpose = { kind: 'selection', group: group.id, secondTry } as const;
  const byName = new Map(group.members.map((id) => [nameOf(scope.run.design, id), id]));
  const asker = group.coordinator ?? group.id;
  // Under an output guardrail, nothing but the choice itself is kept of an unchecked reply.
  const choiceOnly: Review = (unchecked) => ({
    ...withoutContent(unchecked),
    text: optionIn(choiceIn(unchecked), byName) ?? '',
  });
  const isGuarded = guardrailsOn(scope, 'output', asker).length > 0;
  const reply = await callModel(scope, asker, purpose, isGuarded ? choiceOnly : undefined);
  if (reply.failure) return { kind: 'halt', why: 'failed' };

  const said = choiceIn(reply);
  const option = optionIn(said, byName);
  if (option === undefined) return { kind: 'unusable', detail: said };
  const speaker = byName.get(option);
  if (speaker === undefined) return { kind: 'over', why: 'finish' };
  const reason = reply.text.trim();
  return {
    kind: 'speaker',
    speaker,
    by: 'model',
    reason: reason && reason !== option ? reason : undefined,
  };
}

/** The one member's name, or `finish`, that the words come down to. */
function optionIn(said: string, byName: Map<string, string>): string | undefined {
  const names = byName.has(said) ? [said] : mentioned(said, [...byName.keys()]);
  if (names.length === 1) return names[0];
  return said.replace(/\P{L}/gu, '').toLowerCase() === FINISH ? FINISH : undefined;
}

/** Names that the coordinator only weighed while thinking are not its choice. */
function choiceIn({ calls, text }: ModelReply): string {
  const call = calls.find(({ name }) => name === SELECT_SPEAKER);
  const speaker = call && argumentsOf(call)?.speaker;
  if (typeof speaker === 'string') return speaker;
  return (text.split(/<\/think(?:ing)?>/i).at(-1) ?? '').split(/<think(?:ing)?>/i)[0]?.trim() ?? '';
}
